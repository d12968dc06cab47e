# Typed entries, in the form of marks.yml. Beside its lists:
#   accents   wrong, and the learner is told that only the accents are
#   hints     entries that are asked about at no cost, by the name of the hint

# Powers of ten
- question: {type: numeric, answer: 6.626e-34, tolerance: 0.1%, unit: J·s}
  right: [6.626E-34, 6.626×10⁻³⁴, 6.626 x 10^-34, 6.626*10^(-34), "6.626*10^{-34}", 6.626*10**-34, 6.626 X 10 ^ −34,
    '6.626\times10^-34', 6.626 e-34, 6.626⋅10⁻³⁴ J s, 6.626e-34Js, "6,626×10^-34", 66.26e-35 J*s, ６．６２６×１０＾－３４]
  wrong: [6.626e34, 6.626×10³⁴, "0"]
  hints: {powerOfTen: [6.626×10-34, 6.626e^-34, 6.626x10e-34, 6.626e], otherUnit: [6.626e-34 eV]}
- question: {type: numeric, answer: 3×10^8}
  right: [3 10^8, 3х10^8, 0.3×10⁹, 3/10^-8]
  hints: {powerOfTen: [3×108, 3.10^8]}
- question: {type: numeric, answer: -1000}
  right: [-10^3, −10³, – 1e3]
  wrong: [10^3, "-103"]
- question: {type: numeric, answer: 1500000}
  right: ["1,500,000", 1.5×10^6, ١٬٥٠٠٬٠٠٠, "15,00,000"]
  hints: {twoNumbers: ["1,500×10^3"], numberAlone: [1.5 million, 150万, x = 1500000]}

# Digits, fractions and sums
- question: {type: numeric, answer: 42.5}
  right: [४२.५, ৪২.৫, ๔๒.๕, ٤٢٫٥, ۴۲٫۵, ௪௨.௫, ၄၂.၅, ៤២.៥, ༤༢.༥, 𝟜𝟚.𝟝, ４２。５, 42½, ४२½, 42 ½, 42¹⁄₂, 42 1/2, "42\u200b.5"]
  wrong: [421/2, -42 1/2]
  hints: {oneNumber: [40+2.5, 42-43, 85*0.5, sqrt(4), 2^5, 2⁵, 42.5±1], dividesByZero: [1/0], notANumber: [42 3/2]}
- question: {type: numeric, answer: -1.25}
  right: [-1 1/4, −1¼]
  wrong: [-¾]
- question: {type: numeric, answer: 1012}
  not_right: [101₂, 101²]

# Percent
- question: {type: numeric, answer: 0.6}
  right: [60 %, 60 percent, "%60", ٦٠٪, ６０％]
  wrong: ["60", 6%]
  hints: {twoPercentages: [0.6%]}
- question: {type: numeric, answer: 4, unit: "% per year"}
  right: [4%, 4 % per year, 4 percent]
  wrong: ["0.04"]
  hints: {otherUnit: [4% per month]}
- question: {type: numeric, answer: 4, unit: Prozent}
  right: [4 %, 4 prozent]
- question: {type: numeric, answer: 4, unit: процента}
  right: [4 процента]
  not_wrong: [4%]
- question: {type: numeric, answer: 25, unit: basis points}
  right: [25 Basis Points]
  hints: {otherUnit: [0.25%, 25%]}

# Units
- question: {type: numeric, answer: 5, unit: kg}
  right: [5 kg., ５ｋｇ, 5㎏]
  wrong: [6 kg]
  hints: {unitCapitals: [5 KG], otherUnit: [5000 g, 5 g, $5, 5 mkg], twoNumbers: ["5,000 kg"]}
- question: {type: numeric, answer: 5, unit: mmol}
  hints: {unitCapitals: [5 Mmol], otherUnit: [5 mol]}
- question: {type: numeric, answer: 4, unit: "(m/s)²"}
  hints: {otherUnit: ["4 m/s²"], unitCapitals: ["4 M²/s²"]}
- question: {type: numeric, answer: 5, unit: MBit}
  not_right: [5 mbit]
- question: {type: numeric, answer: 5, unit: m}
  not_right: [5 mm, 5 M, 5 km, 5 m², 5 ms]
- question: {type: numeric, answer: 5, unit: µm}
  right: [5 μm, 5 um]
- question: {type: numeric, answer: 5, unit: "k\u2126"}
  right: ["5 k\u03a9"]
- question: {type: numeric, answer: -40, unit: °C}
  right: [-40°C, −40 ℃, -40 ºC, -40 ° C]
  not_right: [-40 °F]
- question: {type: numeric, answer: 5, unit: eV}
  right: [5eV, 5e0 eV]
- question: {type: numeric, answer: 5, unit: s⁻¹}
  right: [5 s^-1, 5s^(-1), 5 s-1]
- question: {type: numeric, answer: 5, unit: 1/s}
  right: [5 1/s]
- question: {type: numeric, answer: 5, unit: ×10³ kg}
  right: [5×10³ kg, 5 * 10^3 kg, "5"]
  not_right: [5 kg]
- question: {type: numeric, answer: 1, unit: days}
  right: [1 day, 1 Days]
- question: {type: numeric, answer: 5, unit: 米}
  right: [５米]
- question: {type: numeric, answer: -5, unit: €}
  right: [-5 €, -€5, €-5, -5 euros]
  not_right: [-$5]
- question: {type: numeric, answer: 5, unit: dollars}
  right: [$5, 5$, $5 dollars]
  not_right: [£5, 5¢]
- question: {type: numeric, answer: 5, unit: $ million}
  right: [$5 million]
- question: {type: numeric, answer: 5, unit: CHF}
  right: [CHF 5, 5 CHF]
- question: {type: numeric, answer: 5, unit: R$}
  right: [R$ 5]
- question: {type: numeric, answer: 1500}
  right: ["₹1,500", ₩1500]
  hints: {numberAlone: [1500 kg, 1.5k]}
- question: {type: numeric, answer: 5, unit: m, other_units: [{unit: cm, multiplier: 100}], unit_penalty: 100%}
  right: [5 m, 500 cm]
  wrong: ["5", 5 cm, 5 kg]
- question: {type: cloze, text: "It is [[far]].", gaps: {far: {type: numeric, answer: 5, unit: m, unit_penalty: 100}}}
  right: [5 m]
  wrong: ["5"]

# Characters
- question: {type: short, answer: "l'été «chaud»"}
  right: [L’ÉTÉ “chaud”, "l´e\u0301te\u0301\u00a0\"chaud\""]
- question: {type: short, answer: office}
  right: [oﬃce, "of\u00adfice", "\ufeffoffice", office。]
  wrong: [office.., of fice]
- question: {type: short, answer: It is cold.}
  right: [it is cold]
- question: {type: short, answer: git add .}
  wrong: [git add]
- question: {type: short, answer: n}
  wrong: [n!]
- question: {type: short, answer: x²}
  right: [x^2, X²]
  wrong: [x₂]
  hints: {scripts: [x2]}
- question: {type: short, answer: "102"}
  right: [١٠٢, １０２]
  wrong: [10²]
- question: {type: short, answer: pʰ}
  hints: {scripts: [ph]}
- question: {type: short, answer: 1½}
  right: [1 1/2]
  wrong: [11/2]
- question: {type: short, answer: "1,500"}
  right: ["1500"]
- question: {type: short, answer: "می\u200cروم"}
  right: [ميروم]
- question: {type: short, answer: علي}
  wrong: [على]
- question: {type: short, answer: كَتَبَ}
  right: [كتب]
  accents: [كُتُب]
- question: {type: short, answer: 한국}
  right: ["\u1112\u1161\u11ab\u1100\u116e\u11a8"]
- question: {type: short, answer: ガス}
  right: [ｶﾞｽ]
  wrong: [カス]
- question: {type: short, answer: कुल}
  wrong: [कल]
- question: {type: short, answer: a*b}
  right: [a＊b]
  wrong: [axb]
- question: {type: short, answer: a ≠ b}
  wrong: [a = b]

# Case and accents
- question: {type: short, answer: ılık}
  right: [ILIK, Ilık]
  accents: [ilik]
- question: {type: short, answer: İstanbul}
  right: [Istanbul, ISTANBUL, istanbul]
- question: {type: short, answer: Maße}
  right: [MAẞE]
- question: {type: short, answer: Μάιος}
  right: [ΜΑΪΟΣ, μάιοσ]
  accents: [Μαιος]
- question: {type: short, answer: Łódź}
  right: [ŁÓDŹ]
  accents: [lodz, Łodz]
  wrong: [lods]
- question: {type: short, answer: Việt Nam}
  accents: [viet nam, Viêt Nam.]
- question: {type: short, answer: ёж}
  accents: [еж]
- question: {type: short, answer: Él, case_sensitive: true}
  accents: [El]
  wrong: [él, el]
- question: {type: short, answer: "caf*é", wildcards: true}
  right: [CAFFÉ.]
  accents: [cafe]
- question: {type: short, answers: [Paris, {text: "*", weight: 0}]}
  right: [Paris.]
- question: {type: short, answers: [etc., {text: etc, weight: 0}]}
  wrong: [etc]

# Blanks
- question: {type: cloze, text: "Un [[élève]]."}
  right: [Élève.]
  accents: [eleve]
- question: {type: cloze, text: "A [[_mean_|*an* average|[centre](https://example.org)]]."}
  right: [mean, an average, centre]
- question: {type: cloze, text: "A [[__init__|*args|**kwargs|a*b*c|--force|<br>|&amp;|snake_case_name|*.*]]."}
  right: [__init__, "*args", "**kwargs", a*b*c, --force, <br>, "&amp;", snake_case_name, "*.*"]
  wrong: [init, args, abc, "&"]
- question: {type: cloze, text: "A [[`a|b`|`**c**`|`x < y`|R&amp;D]]."}
  right: [a|b, "**c**", x < y, R&D]
  wrong: [a, c]
- question: {type: cloze, text: "A [[H<sub>2</sub>O|10<sup>2</sup>]]."}
  right: [H2O, H₂O, 10², 10^2]
  hints: {scripts: ["102"]}
- question: {type: cloze, text: 'A [[$\lambda$|$x^{2} + 1$|$\frac{1}{2}$|$\mathrm{CO}_2$|\$5]].'}
  right: [λ, lambda, x²+1, x^2 + 1, 1/2, ½, CO2, $5]
  hints: {scripts: [x2+1]}
- question: {type: cloze, format: plain, text: "A [[**b**]]."}
  right: ["**b**"]
  wrong: [b]
- question: {type: cloze, format: html, text: "A [[<em>b</em>]]."}
  right: [b]
