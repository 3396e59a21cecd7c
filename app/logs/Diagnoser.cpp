#include "logs/Diagnoser.h"

#include "logs/Symptoms.h"

#include <QRegularExpression>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

using Cause = Diagnosis::Cause;

bool isHarmless(const QString& text)
{
    static const QRegularExpression noise(
        uR"((?i)\bwarn(ing)?\b|Warning:|^\S+ [\d:.]+: [IWE] \S*(tensorflow|xla|external)/|^[IWE]0000 |[│❱]|^\s+(raise|except|if) |^-+> *\d+ )"_s);
    return text.contains(noise);
}

// A syntax error, or argparse's complaint.
bool endsWithoutTraceback(const QString& line)
{
    static const QRegularExpression error(
        uR"(^(?:SyntaxError|IndentationError|[\w.\-]+\.py: error):)"_s);
    return line.contains(error);
}

// Launchers and the other ranks raise errors of their own over the real one.
bool followsFrom(const QString& raised, bool isChained, Cause cause)
{
    static const QRegularExpression echo(
        uR"(ChildFailedError|CalledProcessError|ProcessExitedException|SignalException|Dist\w+Error|NCCL|gloo|DataLoader worker.*exited)"_s);
    static const QRegularExpression nan(uR"((?i)\b(nan|inf)s?\b)"_s);
    const bool isSpecific = cause != Cause::PythonError && cause != Cause::WorkerLost;
    return (isChained && isSpecific) || raised.contains(echo) ||
           (cause == Cause::NanLoss && raised.contains(nan));
}

// When one process of several fails, the rest time out, lose their connections or are killed.
bool addsNothing(const Diagnosis& found, const QString& line, const Diagnosis& known)
{
    static const QRegularExpression launchersList(uR"(^\s+exitcode\s+:)"_s);
    const bool isVague = known.cause == Cause::WorkerLost;
    if (found.cause == Cause::WorkerLost) {
        return !isVague || !known.args.value(0).isEmpty();
    }
    return !isVague && (found.cause == Cause::WorkerTimeout || line.contains(launchersList));
}

QStringList amountsIn(const QString& text)
{
    static const QRegularExpression asked(uR"(to\s+allocate\s+([\d.]+\s+\w+))"_s);
    static const QRegularExpression total(
        uR"(([\d.]+\s+\w+)\s+total\s+capacity|total\s+capac\w+\s+of\s+([\d.]+\s+\w+))"_s);
    const auto capacity = total.match(text);
    return {asked.match(text).captured(1).simplified(),
            (capacity.captured(1) + capacity.captured(2)).simplified()};
}

} // namespace

bool Diagnoser::wants(QByteArrayView bytes) const
{
    static const QList<QByteArray> signs{
        "rror",       "Traceback", "Killed",   "xception",  "OOM",   "exitcode",  "No space",
        "restricted", "No module", "Watchdog", "Forbidden", "gated", "dispatched"};
    return m_isInTraceback || m_linesToJoin > 0 ||
           std::ranges::any_of(signs, [&](const QByteArray& sign) { return bytes.contains(sign); });
}

void Diagnoser::read(const QString& text, qint64 offset, std::optional<Diagnosis>& diagnosis)
{
    static const QRegularExpression rank(uR"(^(?:\[(?:rank|default)\d+\]: ?)+)"_s);
    static const QRegularExpression raised(
        uR"(^[A-Za-z_][\w.]*(?:Error|Exception|Interrupt|NotFound|Exit)\w*(?::|\s*$))"_s);
    // Where a traceback ends, any class's name will do.
    static const QRegularExpression named(
        uR"(^(?:(?:\w+\.)+\w+|[A-Z][a-z]\w*)(?::(?: |$)|\s*$))"_s);
    static const QRegularExpression merges(
        uR"(\b(merge_and_unload|merge_adapter|in merge|save_pretrained_merged)\b)"_s);
    const QString line = QString(text).remove(rank);
    if (m_linesToJoin > 0 && diagnosis && diagnosis->cause == Cause::CudaOom) {
        m_wrapped += u' ' + line;
        diagnosis->args = amountsIn(m_wrapped);
    }
    m_linesToJoin = std::max(0, m_linesToJoin - 1);
    m_isIgnored = m_isIgnored || line.startsWith(u"Exception ignored") ||
                  line.startsWith(u"--- Logging error");
    m_isChained = m_isChained || line.contains(u"above exception");
    if (line.contains(u"Traceback (most recent call last)")) {
        m_isInTraceback = true;
        m_versions.beginTraceback();
        return;
    }
    m_versions.readFrame(line);
    m_isInMerge = m_isInMerge || (m_isInTraceback && line.contains(merges));
    const bool isRaised = line.contains(raised) || (m_isInTraceback && line.contains(named));
    const bool isChained = isRaised && std::exchange(m_isChained, false);
    const bool endsTraceback = isRaised && std::exchange(m_isInTraceback, false);
    if (isRaised ? std::exchange(m_isIgnored, false) : m_isIgnored || isHarmless(line)) {
        return;
    }
    if (auto found = recognise(line, isRaised)) {
        found->offset = offset;
        found->isInMerge = m_isInMerge;
        if (!diagnosis || !addsNothing(*found, line, *diagnosis)) {
            diagnosis = std::move(found);
        }
    } else if ((endsTraceback || endsWithoutTraceback(line)) &&
               !(diagnosis && followsFrom(line, isChained, diagnosis->cause))) {
        diagnosis = {Cause::PythonError, {line.left(300).trimmed()}, false, offset};
    }
}

std::optional<Diagnosis> Diagnoser::recognise(const QString& line, bool isRaised)
{
    auto found = symptomIn(line);
    if (isRaised && (!found || found->cause == Cause::MissingModule)) {
        const auto clash = m_versions.judge(line);
        found = clash ? clash : found;
    }
    if (found) {
        m_wrapped = line;
        m_linesToJoin = found->cause == Cause::CudaOom ? 2 : 0;
        found->args = found->cause == Cause::CudaOom ? amountsIn(line) : found->args;
    }
    return found;
}

void Diagnoser::noteLoss(bool isFinite, qint64 step, qint64 offset,
                         std::optional<Diagnosis>& diagnosis)
{
    if (isFinite) {
        // A bar that closes, or a handler that saves, prints one more loss on the way out.
        const bool isNew = step == Point::kNoStep || step != m_outlived.step;
        const bool isSameError = diagnosis && diagnosis->offset == m_outlived.offset;
        const int readings = (isSameError ? m_outlived.readings : 0) + (isNew ? 1 : 0);
        if (diagnosis && (diagnosis->cause == Cause::NanLoss || readings > 1)) {
            diagnosis.reset();
        }
        *this = {};
        m_outlived = {diagnosis ? diagnosis->offset : -1, step, readings};
    } else if (!diagnosis || diagnosis->cause != Cause::NanLoss) {
        diagnosis = Diagnosis::nanLossSince(step, offset);
    }
}

std::optional<Diagnosis> diagnose(const std::optional<Diagnosis>& fromLog,
                                  const std::optional<Message>& ending, const QString& stageId)
{
    const Message how = ending.value_or(Message());
    const bool wasKilled = (how.code == Code::Killed && how.args.value(0) == u"9") ||
                           (how.code == Code::ExitStatus && how.args.value(0) == u"137");
    auto diagnosis = wasKilled && (!fromLog || fromLog->cause != Cause::HostOom)
                         ? Diagnosis{Cause::HostOom}
                         : fromLog;
    if (diagnosis && stageId.contains(u"merge", Qt::CaseInsensitive)) {
        diagnosis->isInMerge = true;
    }
    return diagnosis;
}

bool looksLikeError(const QString& text)
{
    static const QRegularExpression error(
        uR"(Traceback \(most|\w(Error|Exception)(:|\s*$)|\b(ERROR|FATAL|Killed)\b|\b(error|fatal|Error):)"_s);
    return text.contains(error) && (!isHarmless(text) || text.contains(u"Traceback"));
}

QList<QByteArray> errorNeedles()
{
    return {"error", "traceback", "exception", "fatal", "killed"};
}

} // namespace tasuki
