title: Sample
tags: [time]
credit: &credit {author: The coursebank project, source: "https://example.org/bank"}
questions:
  - id: pick
    type: choice
    text: |
      Which is **half** of $10?
    options:
      - {text: Five, correct: true, feedback: Yes}
      - {text: Four, weight: 50}
      - Nine
    hints: [Divide]
    credit: *credit
  - {type: multiple, text: Pick., options: [{text: a, correct: true}, {text: b, correct: true}, c]}
  - {type: true-false, text: Ice floats., answer: true, points: 2}
  - type: numeric
    variables: {n: [500, 1000], cut: "round(0.8 * n / 3, 2)"}
    text: 'What is a third of 80% of {{ n }}?'
    answer: "{{ cut:.2f }}"
    tolerance: 2%
    unit: rows
  - {type: short, text: Name him., answers: [Occam, {text: Ockham, weight: 50}], category: [Risk, People]}
  - {type: cloze, text: "A false [[positive|alarm]]."}
  - {type: match, text: Match., pairs: [{left: force, right: newton}], distractors: [watt]}
  - {type: order, text: Order., steps: [Split, Fit]}
  - {type: explain, text: Say why., rubric: [Noise], max_chars: 200, model_answer: Because.}
cards:
  - {front: Ridge, back: [Squares, Summed]}
  - cloze: It is [[linear]].
