# What learners type for a formula, and the mark that each entry deserves. "asked" costs no attempt.

# Equations
- answer: x^2 + y^2 = 1
  right: [x^2+y^2=1, y^2=1-x^2, x^2+y^2-1=0, 2x^2+2y^2=2, sqrt(x^2+y^2)=1, x²＋y²＝１]
  wrong: [x+y=1, x^2-y^2=1, y=sqrt(1-x^2), x^2+y^2=1.001, x^2+y^2<=1, x=x, x^4+y^4=1]
  asked: ["1", x^2+y^2-1]
- answer: x^2 - 5x + 6 = 0
  right: [(x-2)(x-3)=0, x^2=5x-6, (x-2.5)^2=1/4]
  wrong: [x+99=0, x^2+5x+6=0, x=2, 0=0, x(x-2)(x-3)=0, (x-2)(x-3)(x+700)^2=0]
  asked: ["0", x=2 or x=3, "x=2,3"]
- answer: y = 2x + 1
  symbols: [x, y]
  right: [2x+1, y=1+2x, 2x+1=y, y-1=2x, x=(y-1)/2, f(x)=2x+1, y(x)=2x+1, (y-3)/(x-1)=2]
  wrong: [-y=2x+1, y^2=2x+1, 2y=2x+1, x=2y+1, y^2=(2x+1)^2, y>2x+1]
  asked: [z=2x+1, y=2x+1=1+2x]
- {answer: y = 2x + 1, symbols: [x], right: [2x+1, 2x+1=y, z=2x+1], wrong: [-y=2x+1]}
- {answer: 2x + 1, symbols: [x, y], right: [y=2x+1, f(x)=2x+1, Total=2x+1], asked: [x=2x+1, -y=2x+1]}
- {answer: f(x) = x^2, right: [x^2, f(x)=x*x, y=x^2], wrong: [f(x)=2x]}
- {answer: '\frac{dy}{dx} = 2x', right: [2x, dy/dx=2x, "y'=2x"], wrong: [x^2]}
- {answer: 'NPV = C/r - P', symbols: [C, r, P], right: [C/r-P, NPV=(C-Pr)/r], wrong: [C/r]}
- {answer: '\sigma^2 = np(1-p)', symbols: [n, p], right: [np-np^2, σ=sqrt(np(1-p))], wrong: [σ=np(1-p)]}
- {answer: x = 3, right: ["3", 3=x, 2x=6], wrong: [x=-3, x^2=9, "4"], asked: [y=3]}
- {answer: x^2 = 4, right: ["|x|=2"], wrong: [x=2], asked: [x=±2]}
- {answer: 9x^2 - 6x + 1 = 0, right: [(3x-1)^2=0, x=1/3], wrong: [x=0.333, x=0]}
- {answer: x^2 - 2001x + 1001000 = 0, right: [(x-1000)(x-1001)=0], wrong: [x=1000]}
- {answer: '\frac{x^2-1}{x-1} = 0', right: [x=-1], wrong: [x^2=1]}
- {answer: '\sin x = 0.5', right: [2sin(x)=1], wrong: [x=pi/6, cos x=0.5]}
- {answer: xy = 1, right: [y=1/x], wrong: [x=y, xy=-1], asked: ["1"]}
- {answer: PV = nRT, right: [P=nRT/V, PV/(nT)=R], wrong: [PT=nRV, P/V=nRT], asked: [nRT]}
- {answer: c^2 = a^2 + b^2, right: [c=sqrt(a^2+b^2)], wrong: [c=a+b]}
- {answer: 'T = 2\pi\sqrt{L/g}', right: [T^2=4pi^2L/g, g=4π²L/T²], wrong: [T^2=2pi L/g]}
- {answer: '\frac1f = \frac1u + \frac1v', right: [f=uv/(u+v)], wrong: [f=u+v]}
- {answer: 'U = -\frac{GMm}{r}', right: [Ur=-GMm], wrong: [Ur=GMm]}
- {answer: 'E = 6.626\times10^{-34} f', right: [f=E/6.626e-34], wrong: [E=0, f=E/6.626e-33, E-6.6e-34f=0]}
- {answer: (x-100)^2 + (y+200)^2 = 4, right: [x^2+y^2-200x+400y+49996=0], wrong: [(x-100)^2+(y+200)^2=2]}
- {answer: x^3 + y^3 = 3xy, right: [x^3-3xy=-y^3], wrong: [x^3+y^3=2xy]}
- {answer: y = e^x, right: [ln y=x], wrong: [y=ln x, x=e^y]}
- {answer: A = P(1+r)^n, right: [P=A(1+r)^-n, n=ln(A/P)/ln(1+r), A/P=(1+r)^n], wrong: [P=A(1+r)^n]}
- {answer: y = 3x - 2, right: [3x-2], wrong: ["y=|3x-2|", "y=3|x|-2", "|3x-2|"]}
- {answer: s + t = 1, right: [t=1-s], wrong: ["|s|+|t|=1", "|s+t|=1"]}
- {answer: x_1^2 + x_2^2 = 4, right: [x_2^2=4-x_1^2], wrong: [x_2=sqrt(4-x_1^2)]}
- {answer: 'F = kq/r^2', right: ["F=k|q|/r^2", "|F|r^2=kq"]}
- {answer: r^2 + 2r + 5 = 0, right: [(r+1)^2=-4, 3r^2+6r+15=0], wrong: [r^2+1=0, r^2-2r+5=0, r=r, r=-1]}

# i and j may be imaginary
- {answer: 3 + 4i, right: [(2+i)^2, 3-4i^3, 25/(3-4i)], wrong: [3-4i, "7", "5"]}
- {answer: 'e^{ix}', right: [cos x+i sin x], wrong: [cos x-i sin x, cos x]}
- {answer: '\frac{1}{j\omega C}', right: [-j/(ωC)], wrong: [j/(ωC)]}
- {answer: P(1+i)^n, right: [(1+i)^n P], wrong: [P(1+in), P(1-i)^n]}
- {answer: 2i + 3j, wrong: [5i, 3j-2i^3]}

# Inequalities
- {answer: x > 2, right: [2<x, -x<-2, 3x-6>0, x＞２], wrong: [x>=2, x<2, x=2, x>2.001, x^2>4], asked: ["2"]}
- {answer: 'x \le -3', right: [x<=-3, x≤−3, -3≥x], wrong: [x<-3, x<=3]}
- {answer: '|x-1| < 3', right: [-2<x<4, 4>x>-2, (x-1)^2<9], wrong: [x<4, -2<=x<4, -2<x<5]}
- {answer: '\ln x < 0', right: [0<x<1], wrong: [x<1, 0<=x<1]}
- {answer: e^x > 1, right: [x>0], wrong: [x>=0]}
- {answer: '\frac{x-1}{x-2} \le 0', right: [1<=x<2], wrong: [1<=x<=2]}
- {answer: 'x \ne 2', right: [x≠2, (x-2)^2>0], wrong: [x>2, x=2]}
- {answer: '2x + 3y \le 12', right: [y<=4-2x/3], wrong: [y<4-2x/3, y>=4-2x/3, 2x+3y=12]}

# Notation that could be read in two ways
- {answer: "e^{rt}", right: [e^(rt), exp(rt), eʳᵗ], wrong: [e^r*t, e^r+t], asked: [e^rt]}
- {answer: "P(1+r/12)^{12n}", symbols: [P, r, n], wrong: [P e^(rn)], asked: [P(1+r/12)^12n]}
- answer: P(1+r)^n
  symbols: [P, r, n]
  right: ["P[1+r]^n", P×(1+r)^n, Ｐ（１＋ｒ）＾ｎ, P⋅(1+r)ⁿ, 𝑃(1+𝑟)^𝑛, "P\u200b(1+r)^n", 'P\left\lbrack1+r\right\rbrack^n']
  wrong: [P(1+rn)]
- {answer: x^2 y, right: [x^2y, yx²], wrong: [x^(2y)]}
- {answer: x, wrong: [x^2/2]}
- {answer: 'e^{-x^2/2}', right: [exp(-x²/2), e^(-x^2/2)], asked: [e^-x^2/2]}
- {answer: 'e^{x^2}', right: [e^x^2], wrong: [(e^x)^2]}
- {answer: '\sqrt{2x}', right: [√(2x), (2x)^½], asked: [√2x, sqrt 2x, (2x)^1/2]}
- {answer: '\sin^2 x', right: [sin(x)^2, sin²x, 1-cos^2(x), sin^2x], wrong: [sin(x^2)], asked: [sin x^2]}
- {answer: '\sin\frac{x}{2}', right: [sin(x/2)], wrong: [sin(x)/2], asked: [sin x/2]}
- {answer: 'y\sin x', right: [sin(x)y], asked: [sin x y]}
- {answer: '\sin 2x', right: [2 sin x cos x], wrong: [2 sin x]}
- {answer: '\sec^2 x', right: [1+tan^2 x, 1/cos(x)^2], wrong: [csc(x)^2]}
- {answer: '\csc x', right: [1/sin x], asked: [sin^-1 x]}
- {answer: '\ln x', right: ['\log_e x'], wrong: [log10(x)], asked: [log(x)]}
- {answer: 0.002x, right: [0.2%x, x/500], asked: [2e-3x]}
- {answer: x + 1.5, right: [x+1½, x+3/2], asked: [x+1 1/2, "x+1,500"]}
- {answer: v_0 + at - v, right: [v₀+at−v, v0+at-v], wrong: [at]}
- {answer: '\frac{\Delta y}{\Delta x}', right: [Δy/Δx], asked: [y/x]}
- {answer: '\mu_k m g', right: [µ_k mg, μₖmg]}
- {answer: 'F\cos 60^\circ', right: [F/2, F cos(60°)]}
- {answer: '\sqrt[3]{x}', right: [∛x, cbrt(x), x^(1/3)]}
- {answer: S N(d_1), symbols: [S, N(d_1)], right: [N(d_1)S]}

# Expressions that agree near 1, and nowhere else
- {answer: '\sqrt{x^2}', right: ["|x|"], wrong: [x]}
- {answer: '\sqrt{4x^2y^2}', right: ["2|xy|", "2|x||y|"], wrong: [2xy]}
- {answer: '\sqrt{x^2+2x+1}', right: ["|x+1|"], wrong: [x+1]}
- {answer: '(x^2)^{1/2}', wrong: [x]}
- {answer: '\frac{1}{\sqrt{1-v^2/(3\cdot 10^8)^2}}', right: [3e8/sqrt(9e16-v^2)], wrong: ["1", 1+v^2/1.8e17]}
- {answer: 1000000 + 0.001x, right: [(x+10^9)/1000], wrong: ["1000000", 1000000+0.002x]}
- {answer: '\max(S-100,0)', right: ["max(0,S-100)", '\max\{0, S-100\}'], wrong: [S-100, "max(S-101,0)"]}
- {answer: '\max(S-1,000,0)', right: ["max(S-1000,0)"], wrong: ["max(S-1,0)"]}
- {answer: '\max(0.001x-5000, 0)', wrong: ["0", "max(0.001x-5001,0)"]}
- {answer: '\max(0, 1-|x-1000|)', wrong: ["0"]}
- {answer: '||x|-1|', right: [abs(1-abs(x))], wrong: ["|x-1|"]}
- {answer: x, symbols: [x], wrong: ["min(x,10^6)"]}
- {answer: 'e^{-(x-500)^2}', wrong: ["0", e^(-(x-501)^2)]}
- {answer: '6.674\times10^{-11} m/r^2', right: [6.674e-11m/r²], wrong: ["0", 6.67e-11m/r^2]}
- {answer: 'x + 10^{-15}', wrong: [x]}
- {answer: 'e^{-t/10^{-9}}', right: [exp(-10^9 t)], wrong: ["0", exp(-10^8 t)]}
- {answer: '\frac{1}{e^{1.6\cdot10^{-19}/(1.38\cdot10^{-23}T)}-1}', wrong: ["0", exp(-1.6e-19/(1.38e-23T))]}
- {answer: '2x + 10^{20}', right: [(x+1)^2-x^2-1+10^20], wrong: [10^20]}
- {answer: 2x + 1, right: [(x+1)^2-x^2], wrong: [10^30-10^30, 1/0]}
- {answer: "0", symbols: [x], right: [sin(x)^2+cos(x)^2-1], wrong: [1e-20]}

# Symbols are otherwise positive
- {answer: '\sqrt{s^2 T}', right: [s*sqrt(T)]}
- {answer: '\sqrt{2s^2}', right: [s√2]}
- {answer: '\ln(xy)', right: [ln(x)+ln(y)]}
- {answer: '\ln(-x)', right: ["ln|x|"], wrong: [ln x]}
- {answer: '(-1)^n x^n', right: [(-x)^n], wrong: [x^n]}
- {answer: '\binom{n}{k}p^k(1-p)^{n-k}', right: ["n!/(k!(n-k)!)*p^k*(1-p)^(n-k)"], wrong: [p^k(1-p)^(n-k)]}
- {answer: '\binom{n}{20}', right: ["n!/(20!(n-20)!)"], wrong: ["0"]}
- {answer: '\frac{e^x}{1+e^x}', right: [1/(1+e^-x), (1+tanh(x/2))/2]}
- {answer: '\ln(x^2-2x+1)', right: ["2ln|x-1|"], wrong: [2ln(x-1)]}

# Small differences count, but a constant may be rounded to nine digits
- {answer: '10^9 + \sin x', right: [sin x+1e9], wrong: [10^9]}
- {answer: '2\pi r', right: [2πr, 6.283185307r, =2pi r], wrong: [6.28r]}

# Symbols as keyboards type them
- {answer: '\bar{x} - \hat{y}', right: [x̄−ŷ], wrong: [ŷ-x̄]}
- {answer: '\varepsilon_0 \phi', right: [ε₀φ, 'epsilon_(0)\varphi']}
- {answer: '\phi - \varphi', wrong: ['\varphi-\phi']}
- {answer: '\log_2 x', right: [log₂x, log_(2)(x)]}
- {answer: 0.5x, right: [٠٫٥x, x/२]}
