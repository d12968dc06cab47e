import numpy as np
import pytest
from givens import Passage, check_numeric, numbers_in, numeric_questions
from scipy.optimize import brentq
from scipy.special import expit, logit
from scipy.stats import hmean
from sklearn.metrics import confusion_matrix, f1_score, roc_auc_score
from worked import check_row, check_slips, question, row, solved

MODULE = "06-classification"


def break_even(miss, false_alarm):
    return brentq(lambda chance: chance * miss - (1 - chance) * false_alarm, 0, 1)


def area(positives, negatives):
    return roc_auc_score([1] * len(positives) + [0] * len(negatives), [*positives, *negatives])


SOLUTIONS = {
    "logit-probability": lambda intercept, slope, missed: expit(intercept + slope * missed),
    "cost-of-errors precision": lambda flagged, caught, missed: caught / flagged,
    "errors-f1": lambda precision, recall, _: hmean([precision, recall]),
    "roc-false-rate": lambda tp, fp, fn, tn: fp / (fp + tn),
    "loans-applicant": expit,
    "loans-cost": lambda fn, fp, loss, profit: (fn * loss + fp * profit) / 1000,
    "loans-break-even": break_even,
}
SLIPS = {
    "cost-of-errors precision": lambda flagged, caught, missed: [caught / (caught + missed)],
    "errors-f1": lambda precision, recall, _: [(precision + recall) / 2],
    "roc-false-rate": lambda tp, fp, fn, tn: [fp / (fp + tp), tp / (tp + fn)],
    "loans-applicant": lambda score: [np.exp(score)],
    "loans-cost": lambda fn, fp, loss, profit: [(fn * profit + fp * loss) / 1000],
    "loans-break-even": lambda loss, profit: [profit / loss],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def test_probabilities_odds_and_likelihood():
    lesson = Passage(f"{MODULE}/01-logistic-regression.md")
    intercept, slope = lesson.given("score is $z = # + #x$")
    scores = intercept + slope * np.array(row(lesson, "Debt share $x$"))
    odds = expit(scores) / (1 - expit(scores))
    check_row(lesson, "Score $z$", scores)
    check_row(lesson, "Probability $p$", expit(scores))
    check_row(lesson, "Odds $p / (1 - p)$", odds)
    lesson.says("multiplies the odds by #.", odds[1] / odds[0])
    first, second, last = lesson.given("default probabilities of #, # and #.")
    happened = [1 - first, 1 - second, last]
    lesson.says("happened are #, # and #.", *happened)
    lesson.says("product is #, and the log-likelihood is #.", np.prod(happened), np.log(happened).sum())
    for flags in ("flags debt shares", "flags them"):
        [threshold] = lesson.given(f"threshold of # {flags}")
        lesson.says(f"{flags} from # up", (logit(threshold) - intercept) / slope)
    lesson.says("}$, which is #.", np.exp(*lesson.given("a coefficient of #.")))
    options, losses = question("logit-worst-row").part.options, []
    for option in options:
        [chance] = numbers_in(option.text.value)
        losses.append(-np.log(1 - chance if "repaid" in option.text.value else chance))
        assert numbers_in(option.feedback.value)[-1] == round(losses[-1], 2)
    assert options[np.argmax(losses)].weight == 100


def test_confusion_matrix_and_its_costs():
    lesson = Passage(f"{MODULE}/02-cost-of-errors.md")
    tp, fp, fn, tn = counts = row(lesson, "**Flagged**") + row(lesson, "**Not flagged**")
    cells, total, defaults = ([1, 0, 1, 0], [1, 1, 0, 0]), sum(counts), tp + fn
    lesson.says("on # past loans, of which # defaulted", total, defaults)
    lesson.says("`[[#, #], [#, #]]`", *confusion_matrix(*cells, sample_weight=counts).flat)
    lesson.says(
        "**accuracy** is #%. Its **error rate** is the rest, #%", 100 * (tp + tn) / total, 100 * (fp + fn) / total
    )
    lesson.says("right on #, and scores #%", fp + tn, 100 * (fp + tn) / total)
    lesson.says(r"here $# / # \approx #$", tp, tp + fp, tp / (tp + fp))
    lesson.says("here $# / # = #$", tp, defaults, tp / defaults)
    lesson.says("Here it is #.", f1_score(*cells, sample_weight=counts))
    [loss], [profit] = lesson.given("default loses $#,"), lesson.given("forgoes $# of profit")
    cost = fn * loss + fp * profit
    lesson.says("and costs $#.", defaults * loss)
    lesson.says(r"$$ # \times # + # \times # = # $$", fn, loss, fp, profit, cost)
    lesson.says("better by $#.", defaults * loss - cost)
    lesson.says("or about #.", break_even(loss, profit))
    caught, alarms = np.array([row(lesson, "True positives"), row(lesson, "False positives")])
    assert (caught[0], alarms[0]) == (tp, fp)
    lesson.says("| Accuracy | #% | #% |", *100 * (caught + fp + tn - alarms) / total)
    check_row(lesson, "Precision", caught / (caught + alarms))
    check_row(lesson, "Recall", caught / defaults)
    rival_cost = (defaults - caught[1]) * loss + alarms[1] * profit
    lesson.says("cost $#, which is $# more", rival_cost, rival_cost - cost)


def test_feedback_in_the_bank():
    bank = Passage(f"{MODULE}/02-cost-of-errors.gift")
    bank.says("every payment scores #%", 100 - 100 / bank.given("payment in # is fraud")[0])
    precision, recall = bank.given("precision of # and a recall of #.")
    bank.says("product is #, and their sum is #.", 2 * precision * recall, precision + recall)
    loss, gain = bank.given("fall loses $#, and sitting out a rise forgoes $#.")
    rise = bank.given("a #% chance of rising")[0] / 100
    bank.says("=Sitting out, as it costs $# against $#", rise * gain, (1 - rise) * loss)
    bank.says("~Buying, as it costs $# against $#", (1 - rise) * gain, rise * loss)
    assert break_even(gain, loss) == pytest.approx(2 / 3)
    assert "must pass two thirds" in bank.text


def test_roc_curve_and_its_area():
    lesson = Passage(f"{MODULE}/03-roc-and-auc.md")
    loans = [line.split(" | ")[:2] for line in lesson.text.splitlines() if line.startswith("| 0.")]
    bad, good = ([float(score[2:]) for score, end in loans if end == kind] for kind in ("Defaulted", "Repaid"))
    bad, good = np.array(bad), np.array(good)
    for score, end in loans:
        threshold = float(score[2:])
        lesson.says(f"{score} | {end} | # | # |", sum(bad >= threshold), sum(good >= threshold))
    [threshold] = lesson.given("scores of # and above")
    lesson.says("gives a TPR of # and an FPR of #.", np.mean(bad >= threshold), np.mean(good >= threshold))
    wins = bad[:, None] > good
    lesson.says("make # pairs. The defaults outscore #, # and #", wins.size, *wins.sum(axis=1))
    lesson.says("# pairs in the right order, so the AUC is #.", wins.sum(), area(bad, good))
    Passage(f"{MODULE}/05-cards.csv").says("in #% of pairs", 100 * area(bad, good))
    frauds, payments, tpr, fpr = lesson.given("Take # frauds among # payments. A TPR of # at an FPR of #")
    true, false = tpr * frauds, fpr * (payments - frauds)
    lesson.says("means # true alerts and # false ones. Precision is #%", true, false, 100 * true / (true + false))
    [fp], [tn] = lesson.given("and # that are repaid. It"), lesson.given("and # that are repaid. What")
    lesson.says("Of the # repaid loans, # were flagged, which is #.", fp + tn, fp, fp / (fp + tn))
    lesson.says("scores would give #.", 1 - lesson.given("set, a model has an AUC of #.")[0])


def test_auc_solution_agrees_with_scikit_learn():
    solution = solved("roc-count-pairs")["auc"]
    for scores in np.random.default_rng(0).integers(0, 6, (20, 9)).tolist():
        assert solution(scores[:4], scores[4:]) == pytest.approx(area(scores[:4], scores[4:]))


def test_lab_tasks_follow_from_its_table():
    lab = Passage(f"{MODULE}/04-lab-approving-loans.md")
    bands = ("0.50 and above", "0.20 to under 0.50", "0.10 to under 0.20", "0.05 to under 0.10", "Under 0.05")
    *refused, (bad, good) = np.cumsum([row(lab, band) for band in bands], axis=0)
    tp, fp = np.transpose(refused)
    fn, tn, total = bad - tp, good - fp, bad + good
    precision, recall, accuracy = 100 * tp / (tp + fp), 100 * tp / bad, 100 * (tp + tn) / total
    check_row(lab, "**All**", [bad, good])
    thresholds = [band.split()[0] for band in bands[:-1]]
    for threshold, *mistakes in zip(thresholds, fn, fp, strict=True):
        check_row(lab, threshold, mistakes)
    lab.says("e^{1.5}) = #$", expit(*lab.given("log-odds, of $#$")))
    lab.says("refuses # applicants who would default and # who", tp[0], fp[0])
    lab.says("approves # who default and # who repay", fn[0], tn[0])
    ratios = {"Precision": precision, "Recall": recall, "Accuracy": accuracy, "False positive rate": 100 * fp / good}
    for name, ratio in ratios.items():
        lab.says(f"{name}, right: #%", ratio[0])
    lab.says("is # of #, recall is # of #, accuracy is # of #,", tp[0], tp[0] + fp[0], tp[0], bad, tp[0] + tn[0], total)
    lab.says("an accuracy of #%", accuracy[0])
    lab.says("#%, which approving all", 100 * good / total)
    lab.says("approves # loans that default, and refuses #", fn[0], fp[0])
    loss, profit = lab.given("loses $#, and refusing a good customer forgoes $#.")
    costs = fn * loss + fp * profit
    lab.says("cost $# and the refusals $#, which makes $#.", fn[0] * loss, fp[0] * profit, costs[0])
    for phrase, cost in zip(("They cost", "They come to", "Its mistakes cost", "the total is"), costs, strict=True):
        lab.says(f"{phrase} $#.", cost)
    best = costs.argmin()
    for threshold in (float(thresholds[best]), break_even(loss, profit)):
        lab.says('"#" correct: true', threshold)
    lab.says("approved from # to #, and the good customers refused from # to #.", *fn[:2], *fp[:2])
    lab.says("mistakes rise from # to #.", *(fn + fp)[:2])
    lab.says("deserved goes from #% to #%", *precision[:2])
    lab.says("caught goes from #% to #%", *recall[:2])
