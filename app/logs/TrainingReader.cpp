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

// "Val - Loss: 1" and "[eval] step 2 loss 1" are evaluations, and "/home/dev/a.py loss 1" is none.
QString evaluationNamedIn(const QString& lead)
{
    static const QRegularExpression word(
        uR"((?<![\w/.@\-])(?|(val)(?:id(?:ation|ating)?)?|(eval)(?:uation|uating)?|(test)(?:ing)?|(dev))(?![\w/\-]|\.\w|\s*[:=]\s*\d)(?!.*train))"_s,
        kNoCase);
    return word.match(lead).captured(1);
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
    m_lossWasFinite.reset();
    ++m_line;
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
            for (QList<Point>* series : {&summary.curves.loss, &summary.curves.learningRate}) {
                series->isEmpty() || series->constLast().step != m_step
                    ? void()
                    : void(series->last().step = m_barStep);
            }
            m_step = m_barStep;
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
    m_epoch.hasPoint = m_epoch.hasPoint || m_lossWasFinite.value_or(false);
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
        m_awaitsBar = isTrainers && m_lossWasFinite.value_or(false);
    }
}

void TrainingReader::readValues(const QString& text, qint64 step, bool replaces, Curves& curves)
{
    static const QRegularExpression value(
        uR"re((?<![\w/.])(?:((?:eval|val|test)[\w\-]{0,200})[ _/]loss(?:_epoch)?|(loss) train|(?:train(?:ing)?[ _/]|step_)?(loss)(?:_step)?|(learning_rate|lr)|(?<=, )(val)(?=:)))re"
        uR"re(['"]?(?:\s*[:=]\s*|\s+)(?:['"]|tensor\()?([-+]?(?:\d+\.?\d*(?:e[-+]?\d+)?|nan|inf))(?![\w/]))re"_s,
        kNoCase);
    std::optional<double> rate;
    for (const auto& match : value.globalMatch(text)) {
        const Point point{step, match.capturedView(6).toDouble()};
        const QString evaluation =
            match.capturedStart(3) == match.capturedStart() && !m_lossWasFinite
                ? evaluationNamedIn(text.first(match.capturedStart()))
                : match.captured(1) + match.captured(5);
        if (match.hasCaptured(4)) {
            rate = point.value;
        } else if (evaluation.isEmpty() && !m_lossWasFinite) {
            m_lossWasFinite = std::isfinite(point.value);
            m_step = step;
            add(u"loss"_s, curves.loss, point, replaces);
        } else if (!evaluation.isEmpty()) {
            const QString name = evaluation.toLower() + u"_loss"_s;
            QList<Point>& series = curves.evaluations[name];
            // LitGPT and Lightning repeat the last evaluation on every line, LitGPT rounded.
            const bool isEcho =
                match.hasCaptured(5) || text.contains(u"it/s") || text.contains(u"s/it");
            if (!isEcho || series.isEmpty() ||
                std::abs(series.constLast().value - point.value) > 6e-4) {
                add(name, series, {step == Point::kNoStep ? m_step : step, point.value},
                    !series.isEmpty() && replaces && series.constLast().step == step);
            }
        }
    }
    if (rate && m_lossWasFinite) {
        add(u"lr"_s, curves.learningRate, {step, *rate}, replaces);
    }
}

void TrainingReader::add(const QString& name, QList<Point>& series, Point point, bool replaces)
{
    if (!std::isfinite(point.value)) {
        return;
    }
    point.line = m_line;
    if (replaces && !series.isEmpty()) {
        series.last() = point;
        return;
    }
    auto& [seen, halvings] = m_thinning[name];
    if (seen++ % (qint64{1} << halvings) == 0) {
        series << point;
    }
    if (m_maxPoints > 0 && series.size() > m_maxPoints) {
        series.removeIf([index = 0](const Point&) mutable { return index++ % 2 != 0; });
        ++halvings;
    }
}

} // namespace tasuki
