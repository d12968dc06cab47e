questions:
  - type: multiple
    text: Thirds and sevenths.
    options: [{text: a, correct: true}, {text: b, correct: true}, {text: c, correct: true}, d, e, f, g, h, i, j]
  - type: choice
    text: Weights that Moodle does not list.
    options: [{text: a, correct: true}, {text: b, weight: 15}, {text: c, weight: 99}, {text: d, weight: -33.33}]
  - type: choice
    text: Every option is right.
    options: [{text: grey, correct: true}, {text: gray, correct: true}]
  - type: numeric
    text: Zero, and a relative tolerance.
    answers: [0, {value: 200, tolerance: 2%, weight: 50, feedback: Close.}]
    if_wrong: No.
  - type: short
    text: A star is a star.
    answers: [a*b, {text: '*', weight: 0, feedback: Multiply.}]
