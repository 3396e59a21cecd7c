#include "targets/colab/ColabOutput.h"

#include <QRegularExpression>

namespace tasuki::colab {

namespace {

QString firstCapture(const QRegularExpression& pattern, const QByteArray& text)
{
    return pattern.match(QString::fromUtf8(text)).captured(1);
}

std::optional<QUrl> linkIf(bool prompted, const QRegularExpression& pattern, const QByteArray& text)
{
    const QString link = prompted ? firstCapture(pattern, text) : QString();
    return link.isEmpty() ? std::nullopt : std::optional(QUrl(link));
}

} // namespace

QVersionNumber version(const ProcessResult& result)
{
    static const QRegularExpression line(uR"(Version: (\d+\.\d+\S*))"_s);
    return QVersionNumber::fromString(firstCapture(line, result.output));
}

std::optional<QList<Machine>> sessions(const ProcessResult& result)
{
    static const QRegularExpression line(uR"(^\[(.+?)\] (\S+) \| Hardware: (\S+))"_s);
    QList<Machine> machines;
    for (const QString& text : QString::fromUtf8(result.output).split(u'\n')) {
        if (const auto match = line.match(text); match.hasMatch()) {
            const QString name = match.captured(1);
            machines << Machine{match.captured(2), name == u"?" ? QString() : name,
                                match.captured(3)};
        } else if (text.contains(u" | ")) {
            return std::nullopt; // A session in a form that we cannot read may be ours.
        }
    }
    const bool saidNone = result.output.contains("No active sessions found on server.");
    if (!result.succeeded() || (machines.isEmpty() && !saidNone)) {
        return std::nullopt;
    }
    return machines;
}

std::optional<Usage> usage(const ProcessResult& result)
{
    static const QRegularExpression lines(uR"(Current balance: (\S+) .*\s+Usage rate: (\S+)/hr)"_s);
    const auto match = lines.match(QString::fromUtf8(result.output));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    static const QRegularExpression assignments(uR"(Active assignments: (\d+))"_s);
    const QString machines = firstCapture(assignments, result.output);
    return Usage{match.captured(1).toDouble(), match.captured(2).toDouble(),
                 machines.isEmpty() ? std::nullopt : std::optional(machines.toInt())};
}

QString account(const ProcessResult& result)
{
    static const QRegularExpression line(uR"(Email: +(\S+@\S+))"_s);
    return firstCapture(line, result.output);
}

bool askedForSignIn(const ProcessResult& result)
{
    // Python's input() prompts on whichever stream it likes once a terminal is involved.
    const char* prompt = "Enter the authorization code:";
    return result.output.contains(prompt) || result.errors.contains(prompt);
}

std::optional<QUrl> signInLink(const ProcessResult& soFar)
{
    static const QRegularExpression link(uR"(visit this URL in any browser:\s+(\S+)\s)"_s);
    return linkIf(askedForSignIn(soFar), link, soFar.errors);
}

std::optional<QUrl> consentLink(const ProcessResult& soFar)
{
    static const QRegularExpression link(uR"(Please visit:\s+(\S+)\s)"_s);
    return linkIf(soFar.output.contains("Press Enter after you have granted"), link, soFar.output);
}

report::AcquireEnded::Result rentResult(const ProcessResult& result)
{
    using Result = report::AcquireEnded::Result;
    // A traceback quotes source lines that name every error, so only its last line counts.
    const QString verdict = result.lastWords();
    if (result.output.contains("Session READY.")) {
        return Result::Done;
    }
    if (verdict.contains(u"Backend rejected accelerator")) {
        return Result::Rejected;
    }
    if (verdict.contains(u"Allocation refused") || verdict.contains(u"TooManyAssignmentsError") ||
        (verdict.contains(u"request POST") && verdict.endsWith(u"Service Unavailable"))) {
        return Result::NoCapacity;
    }
    return Result::Unknown;
}

report::AcquireEnded rentAnswer(const ProcessResult& result)
{
    using Result = report::AcquireEnded::Result;
    // The CLI fails on the missing endpoint, and shortens the reply; only its log has it whole.
    static const QRegularExpression outcome(uR"("outcome":\s*(\d+))"_s);
    constexpr int kQuotaDenied = 1;
    constexpr int kUsageExceeded = 2;
    constexpr int kBlocked = 5;
    const bool wasNoVm = result.errors.contains("for PostAssignmentResponse");
    switch (wasNoVm ? firstCapture(outcome, result.errors).toInt() : 0) {
    case kQuotaDenied:
        return {.result = Result::Rejected};
    case kUsageExceeded:
        return {.result = Result::Rejected, .problem = Message{Code::UsageExceeded}};
    case kBlocked:
        return {.result = Result::NotTried, .problem = Message{Code::AccountBlocked}};
    default:
        return {rentResult(result), detail(result)};
    }
}

std::optional<int> propagationError(const ProcessResult& soFar)
{
    static const QRegularExpression line(uR"(Error propagating: (\d{3}))"_s);
    const QString status = firstCapture(line, soFar.output);
    return status.isEmpty() ? std::nullopt : std::optional(status.toInt());
}

bool mountHasEnded(const ProcessResult& soFar)
{
    return soFar.output.contains("Mounted at ") || soFar.output.contains("already mounted") ||
           (soFar.errors.contains("ValueError") && soFar.errors.endsWith('\n'));
}

bool mountIsWaiting(const ProcessResult& soFar)
{
    return soFar.output.contains("Credentials propagated") ||
           (consentLink(soFar) && !soFar.output.contains("Authorizing VM"));
}

bool uploaded(const ProcessResult& result)
{
    return result.succeeded() && result.output.contains("[colab] Uploaded ");
}

bool foundDiskFull(const ProcessResult& result)
{
    return result.output.contains("[colab] Download failed: [Errno 28]");
}

QString detail(const ProcessResult& result)
{
    static const QRegularExpression noise(uR"(\x1b\[[0-9;]*m|\?[\w\-]+=\S*)"_s);
    // A CLI that was killed while it logged may have ended on a request's headers or a reply.
    static const QRegularExpression logged(uR"( - DEBUG - |^\{|^\s*"\w+":)"_s);
    if (result.kind == ProcessResult::Kind::TimedOut) {
        return u"timeout"_s;
    }
    QString words = result.lastWords();
    return words.contains(logged) ? u"exit %1"_s.arg(result.status) : words.remove(noise);
}

} // namespace tasuki::colab
