questions:
  - type: choice
    title: "Half: {1/2}"
    category: [Algebra, Fractions/ratios]
    text: |
      Which equals $\frac{1}{2}$ when $x \neq 0$ and $a < b$? It costs $5 to $10, or \$x\$.

      $$ \begin{aligned} a &= 1 \\
      b &= 2 \end{aligned} \label{eq:two} $$
    options:
      - {text: '$\frac{x}{2x}$', correct: true, feedback: 'Yes: `a->b` and #1.'}
      - '1.'
      - '> 0.5'
    explanation: Both \(x\) cancel.
  - type: true-false
    format: plain
    category: [Algebra, Fractions/ratios]
    text: In <b>TeX</b>, $$x$$ and \(x\) are *math*.
    answer: true
    if_right: Right.
  - type: order
    category: [Algebra, Steps]
    text: Order these.
    steps: ['$\frac{2x}{2} = 3$', '0', '// x']
