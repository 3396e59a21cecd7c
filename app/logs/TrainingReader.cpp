#include "logs/TrainingReader.h"

#include <QRegularExpression>

#include <cmath>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

constexpr auto kNoCase = QRegularExpression::CaseInsensitiveOption;

std::optional<double> secondsIn(const QString& clock)
{
    double seconds = 0;
    bool isNumber = false;
    for (const QString& part : QString(clock).remove(u's').split(u':')) {
        seconds = (seconds * 60) + part.toDouble(&isNumber);
    }
    return isNumber ? std::optional(seconds) : std::nullopt;
}

// tqdm writes 1.2G for bytes.
qint64 amountIn(const QString& text)
{
    const qsizetype power = u"kMGT"_s.indexOf(text.back()) + 1;
    return qRound64(text.chopped(power > 0 ? 1 : 0).toDouble() * std::pow(1000.0, power));
}

bool isSummary(const QString& text)
{
    static const QRegularExpression summary(
        uR"(^wandb:|^(?!.*['"]loss['"]).*train_runtime|^\s+\w+\s+=\s|[│❱])"_s, kNoCase);
    static const QRegularExpression average(
        uR"(^(?!.*(epoch|step|iter)).*\b(average|avg|mean)\b)"_s, kNoCase);
    return text.contains(summary) || text.contains(average);
}

qint64 countIn(QString digits)
{
    return digits.remove(u',').toLongLong();
}

QRegularExpressionMatch counterIn(const QString& text)
{
    const auto counting = [](const QString& words) {
        const QString number = uR"((\d{1,3}(?:,\d{3})+|\d+)(?!\.?\d))"_s;
        return QRegularExpression(
            uR"(\b(?:%1)s?['"]?[\s:=\[]*%2(?:\s*(?:/|of)\s*%2)?)"_s.arg(words, number), kNoCase);
    };
    static const QRegularExpression steps = counting(u"(?:global_)?step|iter(?:ation)?"_s);
    static const QRegularExpression batches = counting(u"batch"_s);
    const auto match = steps.match(text);
    return match.hasMatch() ? match : batches.match(text);
}

} // namespace

void TrainingReader::read(const Line& line, LogSummary& summary)
{
    m_reading.reset();
    ++m_line;
    if (readTable(line.text, summary)) {
        return;
    }
    if (line.text.contains(u"%|") && readBar(line, summary)) {
        return;
    }
    if (!readKeras(line, summary)) {
        readPlain(line.text, summary);
    }
}

bool TrainingReader::readBar(const Line& line, LogSummary& summary)
{
    static const QRegularExpression bar(
        uR"(^(.*?)\s*\d+%\|[^|]*\|\s*([\d.]+[kMGT]?)/([\d.]+[kMGT]?) \[[\d:]+<([\d:?]+)([^\]]*)\]?(.*))"_s);
    static const QRegularExpression epoch(uR"(epoch\W*(\d+)(/)?)"_s, kNoCase);
    static const QRegularExpression aside(uR"(^\s*(valid|eval|sanity|test))"_s, kNoCase);
    const auto match = bar.match(line.text);
    if (!match.hasMatch()) {
        return false;
    }
    const QString label = match.captured(1).trimmed();
    const Progress progress{amountIn(match.captured(2)), amountIn(match.captured(3)),
                            secondsIn(match.captured(4))};
    if (!line.isNested && progress.total > 0 &&
        (!label.contains(aside) || summary.curves.loss.isEmpty())) {
        summary.progress = progress;
        m_barStep = label.isEmpty() ? progress.done : m_barStep;
        if (std::exchange(m_awaitsBar, false) && label.isEmpty()) {
            moveToBar(summary.curves);
        }
    }
    if (const QString values = label + match.captured(5);
        !label.contains(aside) && values.contains(u"loss", Qt::CaseInsensitive)) {
        // Lightning counts epochs from 0, and those who write "Epoch 1/3" from 1.
        const auto number = epoch.match(label);
        const qint64 step =
            (std::max<qint64>(0, number.captured(1).toLongLong() - number.capturedLength(2)) *
             progress.total) +
            progress.done;
        // An epoch's first redraw still shows the last one's loss.
        progress.done > 0 ? readValues(values, step, step == m_step, summary.curves) : void();
    }
    // A print that does not go through tqdm lands at the end of the bar.
    readPlain(match.captured(6), summary);
    return true;
}

bool TrainingReader::readKeras(const Line& line, LogSummary& summary)
{
    static const QRegularExpression heading(uR"(^Epoch (\d+)/(\d+)\s*$)"_s);
    static const QRegularExpression bar(
        uR"(^\s*(\d+)/(\d+) (?:\[[=>.]+\] -|━+|-) (?:ETA: )?([\d:]+s?)(?:[ \-]+(\d+)([mu]?)s/step)?)"_s);
    if (const auto match = heading.match(line.text); match.hasMatch()) {
        m_epoch = {match.captured(1).toLongLong(), match.captured(2).toLongLong()};
        m_closedEpoch = {};
        return true;
    }
    // Keras 3 draws a full bar before a callback speaks, and the epoch's real one after.
    static const QRegularExpression callback(uR"(^Epoch \d+: (?!early))"_s);
    if (m_closedEpoch.number != 0 && line.text.contains(callback)) {
        m_epoch = std::exchange(m_closedEpoch, {});
        return true;
    }
    const auto match = bar.match(line.text);
    if (!match.hasMatch()) {
        return false;
    }
    const qint64 done = match.captured(1).toLongLong();
    const qint64 batches = match.captured(2).toLongLong();
    if (m_epoch.number == 0 || (m_epoch.batches != 0 && m_epoch.batches != batches)) {
        // Outside an epoch, the same bar is model.evaluate()'s.
        if (line.isFinal && done == batches) {
            readValues(QString(line.text).replace(u" loss:"_s, u" eval_loss:"_s), m_step, false,
                       summary.curves);
        }
        return true;
    }
    m_epoch.batches = batches;
    Progress progress{((m_epoch.number - 1) * batches) + done, m_epoch.of * batches};
    const double pace =
        match.captured(4).toDouble() /
        std::pow(1000.0, match.captured(5).isEmpty() ? 0 : (match.captured(5) == u"m" ? 1 : 2));
    const double thisEpoch = done < batches ? secondsIn(match.captured(3)).value_or(0) /
                                                  static_cast<double>(batches - done)
                                            : 0;
    if (pace > 0 || thisEpoch > 0) {
        progress.secondsLeft =
            (pace > 0 ? pace : thisEpoch) * static_cast<double>(progress.total - progress.done);
    }
    summary.progress = progress;
    // The bar shows the epoch's running mean, so an epoch is one point.
    readValues(line.text, progress.done, m_epoch.hasPoint, summary.curves);
    m_epoch.hasPoint = m_epoch.hasPoint || hasFiniteLoss();
    if (line.isFinal && done == batches && !line.text.contains(u"ETA:")) {
        m_closedEpoch = std::exchange(m_epoch, {});
    }
    return true;
}

void TrainingReader::readPlain(const QString& text, LogSummary& summary)
{
    static const QRegularExpression history(uR"(\b(final|best)\b.*)"_s, kNoCase);
    static const QRegularExpression epochs(uR"(\bepoch[\s:=\[]*(\d+)\s*/\s*(\d+))"_s, kNoCase);
    const bool hasLoss = text.contains(u"loss", Qt::CaseInsensitive);
    if (!hasLoss && !text.contains(u'/')) {
        return;
    }
    const auto match = counterIn(text);
    if (const auto count = match.hasMatch() ? match : epochs.match(text);
        countIn(count.captured(2)) > 0) {
        summary.progress = {countIn(count.captured(1)), countIn(count.captured(2))};
    }
    if (hasLoss && !isSummary(text)) {
        const bool isTrainers = !match.hasMatch() && text.contains(u"{'");
        const qint64 step = match.hasMatch() ? countIn(match.captured(1))
                                             : (isTrainers ? m_barStep : Point::kNoStep);
        readValues(QString(text).remove(history), step, false, summary.curves);
        m_awaitsBar = isTrainers && m_reading;
        if (m_awaitsBar) {
            m_reading->isRepeat = false; // Its step is a guess until then.
        }
    }
}

bool TrainingReader::readTable(const QString& text, LogSummary& summary)
{
    const auto row = m_table.read(text);
    if (!row) {
        return false;
    }
    Values values;
    for (const auto& [name, value] : row->values) {
        values.others << Values::Named{name, value};
    }
    const qint64 step = row->progress ? row->progress->done : m_step;
    addOthers(values, step, row->isRedraw, summary.curves);
    if (row->progress) {
        summary.progress = row->progress;
        values.loss = {{}, row->loss};
        const bool hasDraft =
            row->isRedraw &&
            summary.curves.loss.value(summary.curves.loss.size() - 1).line == m_lossLine;
        addLoss(values, step, hasDraft, summary.curves);
    }
    return true;
}

void TrainingReader::readValues(const QString& text, qint64 step, bool replaces, Curves& curves)
{
    Values values = Values::in(text);
    if (isEstimate(values, step, curves)) {
        values.others << Values::Named{u"train_loss"_s, values.loss->value};
        values.loss.reset();
    }
    const qint64 at = step == Point::kNoStep && !values.loss ? m_step : step;
    // Settings are printed with names and numbers too, but beside no loss and at no step.
    if (values.loss || !values.evaluations.isEmpty() || step != Point::kNoStep) {
        addOthers(values, at, replaces, curves);
    }
    if (values.loss) {
        addLoss(values, step, replaces, curves);
    }
    addEvaluations(values, at, replaces, curves);
}

void TrainingReader::addLoss(const Values& values, qint64 step, bool replaces, Curves& curves)
{
    m_reading = {.step = step,
                 .loss = values.loss->value,
                 .gradientNorm = values.other(u"grad_norm"),
                 .hasReward = values.other(u"reward").has_value(),
                 .isRepeat = step != Point::kNoStep && step == m_step};
    m_step = step;
    m_lossLine = m_line;
    if (!m_reading->mayHideNan() || m_reading->hasReward) {
        m_thinning.add(u"loss"_s, curves.loss, {step, m_reading->loss, m_line}, replaces);
    }
    if (values.learningRate) {
        m_thinning.add(u"lr"_s, curves.learningRate, {step, *values.learningRate, m_line},
                       replaces);
    }
}

void TrainingReader::addEvaluations(const Values& values, qint64 step, bool replaces,
                                    Curves& curves)
{
    for (const auto& [name, value] : values.evaluations) {
        QList<Point>& series = curves.evaluations[name];
        // LitGPT's repeats are rounded.
        if (!values.repeatsEvaluation || series.isEmpty() ||
            std::abs(series.constLast().value - value) > 6e-4) {
            m_thinning.add(name, series, {step, value, m_line},
                           !series.isEmpty() && replaces && series.constLast().step == step);
        }
    }
}

void TrainingReader::addOthers(const Values& values, qint64 step, bool replaces, Curves& curves)
{
    for (const auto& [name, value] : values.others) {
        const auto known = curves.others.constFind(name);
        const Point last = known == curves.others.constEnd() || known->isEmpty()
                               ? Point{.value = qQNaN()}
                               : known->constLast();
        if (!values.repeatsEvaluation || !name.startsWith(u"val") || last.value != value) {
            m_thinning.addOther(name, curves, {step, value, m_line},
                                replaces && last.line == m_lossLine);
        }
    }
}

// nanoGPT prints "train loss …, val loss …" now and then, beside a plain "loss …" for each step.
// Where such a line is all that a script prints, it is the training's curve.
bool TrainingReader::isEstimate(const Values& values, qint64 step, Curves& curves)
{
    if (!values.loss || step == Point::kNoStep) {
        return false;
    }
    const QString& spelling = values.loss->name;
    if (!values.evaluations.isEmpty()) {
        m_pairedSpelling = spelling;
        return !m_soloSpelling.isEmpty() && spelling != m_soloSpelling &&
               spelling.startsWith(u"train", Qt::CaseInsensitive) && !values.repeatsEvaluation;
    }
    if (std::exchange(m_soloSpelling, spelling).isEmpty() && !m_pairedSpelling.isEmpty() &&
        spelling != m_pairedSpelling && curves.loss.size() == 1) {
        m_thinning.addOther(u"train_loss"_s, curves, curves.loss.takeLast(), false);
    }
    return false;
}

void TrainingReader::moveToBar(Curves& curves)
{
    const auto move = [this](QList<Point>& series) {
        if (!series.isEmpty() && series.constLast().line == m_lossLine) {
            series.last().step = m_barStep;
        }
    };
    move(curves.loss);
    move(curves.learningRate);
    std::ranges::for_each(curves.others, move);
    m_step = m_barStep;
}

bool TrainingReader::hasFiniteLoss() const
{
    return m_reading && std::isfinite(m_reading->loss);
}

} // namespace tasuki
