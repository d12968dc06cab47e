# What learners type, and the mark that each entry deserves. Read every scalar as text.
#   right, wrong   that mark
#   not_wrong      right, or asked about at no cost (data-state="invalid")
#   not_right      wrong, or asked about at no cost
# The page's language is English.

# Equations
- question: {type: formula, answer: x^2 + y^2 = 1}
  right: [x^2+y^2=1, y^2=1-x^2, x^2+y^2-1=0, 2x^2+2y^2=2]
  wrong: [x+y=1, x^2-y^2=1]
  not_right: ["1"]
- question: {type: formula, answer: x^2 - 5x + 6 = 0}
  right: [(x-2)(x-3)=0]
  wrong: [x+99=0, x^2+5x+6=0, x=2]
  not_right: ["0", 0=0]
- question: {type: formula, symbols: [x, y], answer: y = 2x + 1}
  right: [2x+1, y=1+2x, 2x+1=y, y-1=2x]
  wrong: [-y=2x+1, y^2=2x+1, 2y=2x+1]

# Notation that could be read two ways
- question: {type: formula, answer: "e^{rt}"}
  right: [e^(rt), exp(rt)]
  not_wrong: [e^rt]
- question: {type: formula, symbols: [P, r, n], answer: "P(1+r/12)^{12n}"}
  not_wrong: [P(1+r/12)^12n]
  wrong: [P e^(rn)]
- question: {type: formula, symbols: [P, r, n], answer: P(1+r)^n}
  right: ["P[1+r]^n", P×(1+r)^n, Ｐ（１＋ｒ）＾ｎ]
  wrong: [P(1+rn)]

# Expressions that agree near 1, and nowhere else
- question: {type: formula, answer: '\sqrt{x^2}'}
  right: ["|x|"]
  wrong: [x]
- question: {type: formula, answer: '\frac{1}{\sqrt{1-v^2/(3\cdot 10^8)^2}}'}
  wrong: ["1"]
- question: {type: formula, answer: 1000000 + 0.001x}
  wrong: ["1000000", 1000000+0.002x]
- question: {type: formula, answer: '\max(S-100,0)'}
  right: ["max(0,S-100)"]
  wrong: [S-100, "max(S-101,0)"]

# Symbols are otherwise positive
- question: {type: formula, answer: '\sqrt{s^2 T}'}
  right: [s*sqrt(T)]
- question: {type: formula, answer: '\ln(xy)'}
  right: [ln(x)+ln(y)]

# Numbers
- question: {type: numeric, answer: 3e8, tolerance: 1%}
  right: [3e8, 3*10^8, 3×10^8, 3x10^8, 3×10⁸, 3 · 10^8, "300,000,000"]
  wrong: [3×10^7, 3×10^-8]
- question: {type: numeric, answer: 60}
  right: ["60", ６０, ६०]
  not_wrong: [60%]
  wrong: ["0.6", "600"]
- question: {type: numeric, answer: 0.6}
  right: [60%, 3/5]
- question: {type: numeric, answer: 2.7, unit: percent}
  right: [2.7%, 2.7 percent]
- question: {type: numeric, answer: 1.5}
  not_wrong: [1 1/2, 1½]
  wrong: [11/2]
- question: {type: numeric, answer: 5, unit: mW}
  right: [5 mW, 5mW]
  not_right: [5 MW, 5 W]
- question: {type: numeric, answer: 9.8, unit: m/s²}
  right: [9.8 m/s², 9.8 m/s^2]
- question: {type: numeric, answer: 5, unit: $}
  right: [$5]
  not_right: [€5]

# Words: one character that keyboards type in several ways
- question: {type: short, answer: Black–Scholes}
  right: [Black-Scholes, black‑scholes]
- question: {type: short, answer: "−1"}
  right: ["-1"]
  wrong: ["1"]
- question: {type: short, answer: Paris}
  right: [Ｐａｒｉｓ, "Paris\u200b", "\u200fParis", Paris.]
  wrong: [Pari]
- question: {type: short, answer: 5 µm}
  right: [5 μm]
  wrong: [5 mm]
- question: {type: short, answer: H₂O}
  right: [H2O]
- question: {type: short, answer: 10²}
  not_right: ["102"]
- question: {type: short, answer: カメラ}
  right: [ｶﾒﾗ]
- question: {type: short, answer: کتابی}
  right: [كتابي]
- question: {type: short, answer: שָׁלוֹם}
  not_wrong: [שלום]

# Letter case
- question: {type: short, answer: İzmir}
  right: [izmir, İZMİR]
- question: {type: short, answer: ışık}
  right: [Işık]
- question: {type: short, answer: Straße}
  right: [STRASSE]
- question: {type: short, answer: οδός}
  right: [ΟΔΟΣ]
- question: {type: short, answer: Co, case_sensitive: true}
  right: [Ｃｏ]
  wrong: [CO]

# Accents count. The feedback says that only they are wrong.
- question: {type: short, answer: élève}
  right: [ÉLÈVE]
  not_right: [eleve]

# Few keyboards have the French ligature
- question: {type: short, answer: cœur}
  right: [coeur, COEUR, CŒUR]
  wrong: [cour]
- question: {type: short, answer: Oeuvre complète, case_sensitive: true}
  right: [Œuvre complète]
  wrong: [œuvre complète]
- question: {type: short, answers: [cœur, {text: coeur, weight: 0}]}
  right: [cœur]
  wrong: [coeur]
- question: {type: short, answer: œ}
  wrong: [oe]

# A blank's key is what it shows, not its markup
- question: {type: cloze, text: "Call [[`len`]] on it."}
  right: [len]
- question: {type: cloze, text: "It is the [[**mean**]]."}
  right: [mean]
- question: {type: cloze, variables: {n: [1500]}, text: "It is [[{{ n:, }}]]."}
  right: ["1500", "1,500"]
