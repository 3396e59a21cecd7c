#include "logs/Diagnoser.h"

#include <QRegularExpression>

namespace tasuki {
namespace {

using Cause = Diagnosis::Cause;

struct Symptom {
    Cause cause;
    QRegularExpression pattern;
};

// The first that matches stands. Its first capture, if any, is the diagnosis's argument.
const QList<Symptom>& symptoms()
{
    const auto of = [](Cause cause, const QString& pattern) {
        return Symptom{cause, QRegularExpression(pattern)};
    };
    static const QList<Symptom> all{
        of(Cause::HostOom,
           uR"(DefaultCPUAllocator: (?:can't|not enough)|^(?:[\w.]+\._Array)?MemoryError\b|^Killed\s*$|\d+ Killed\s|exitcode\s*: -9|<Signals.SIGKILL|killed by signal: Killed|\[Errno 12\])"_s),
        of(Cause::CudaOom,
           uR"(Error.*(?:CUDA out of memory|CUDA error: out of memory|CUBLAS_STATUS_ALLOC_FAILED|RESOURCE_EXHAUSTED: Out of memory)|OOM when allocating tensor)"_s),
        of(Cause::Bf16Unsupported,
           uR"((?i)Error.*(?:(?:doesn't|does not|not) support\w* (?:bf16|bfloat16)|bfloat16 is only supported|cuda.*not implemented for 'BFloat16'))"_s),
        of(Cause::NoGpu,
           uR"(Error.*(?:Found no NVIDIA driver|No CUDA GPUs are available|Torch not compiled with CUDA|No GPU found|CUDA is required|GPU is needed|No supported gpu backend|cannot find any torch accelerator))"_s),
        of(Cause::DriveDisconnected, uR"(Error.*Transport endpoint is not connected)"_s),
        of(Cause::DriveQuota,
           uR"(Error.*(?:Disk quota exceeded|Drive (?:storage )?quota|(?:Input/output error|No space left on device).*/content/drive))"_s),
        // A data loader that fills /dev/shm says the same, of a file named /torch_.
        of(Cause::DiskFull,
           uR"(^(?!.*</torch_).*No space left on device|Error.*(?:Not enough disk space|PytorchStreamWriter failed writing))"_s),
        of(Cause::MissingModule,
           uR"((?:Error|python[\d.]*): No (?:module named|package metadata was found for) '?([\w.\-]+))"_s),
        of(Cause::OldTorchao,
           uR"(ImportError: Found an incompatible version of torchao\. Found version ([\w.+]+))"_s),
        of(Cause::GatedModel,
           uR"(GatedRepoError|Error: You are trying to access a gated repo|^Access to model (\S+) is restricted)"_s),
    };
    return all;
}

bool isHarmless(const QString& text)
{
    static const QRegularExpression noise(
        uR"((?i)\bwarn(ing)?\b|Warning:|^\S+ [\d:.]+: [IWE] \S*(tensorflow|xla|external)/|^[IWE]0000 |[│❱]|^\s+(raise|except|if) )"_s);
    return text.contains(noise);
}

// Launchers and the other ranks raise errors of their own over the real one.
bool followsFrom(const QString& raised, Cause cause)
{
    static const QRegularExpression echo(
        uR"(ChildFailedError|CalledProcessError|ProcessExitedException|SignalException|Dist\w+Error|NCCL|gloo|DataLoader worker.*exited)"_s);
    static const QRegularExpression nan(uR"((?i)\b(nan|inf)s?\b)"_s);
    return raised.contains(echo) || (cause == Cause::NanLoss && raised.contains(nan));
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
    static const QList<QByteArray> signs{"rror",     "Traceback", "Killed",     "xception", "OOM",
                                         "exitcode", "No space",  "restricted", "No module"};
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
        return;
    }
    m_isInMerge = m_isInMerge || (m_isInTraceback && line.contains(merges));
    const bool isRaised = line.contains(raised) || (m_isInTraceback && line.contains(named));
    const bool isChained = isRaised && std::exchange(m_isChained, false);
    const bool endsTraceback = isRaised && std::exchange(m_isInTraceback, false);
    if (isRaised ? std::exchange(m_isIgnored, false) : m_isIgnored || isHarmless(line)) {
        return;
    }
    if (auto found = recognise(line, offset)) {
        diagnosis = std::move(found);
        return;
    }
    const bool isEcho = diagnosis && ((isChained && diagnosis->cause != Cause::PythonError) ||
                                      followsFrom(line, diagnosis->cause));
    if ((endsTraceback || line.startsWith(u"SyntaxError:") ||
         line.startsWith(u"IndentationError:")) &&
        !isEcho) {
        diagnosis = {Cause::PythonError, {line.left(300).trimmed()}, false, offset};
    }
}

std::optional<Diagnosis> Diagnoser::recognise(const QString& line, qint64 offset)
{
    for (const Symptom& symptom : symptoms()) {
        if (const auto match = symptom.pattern.match(line); match.hasMatch()) {
            const bool isMemory = symptom.cause == Cause::CudaOom;
            m_wrapped = line;
            m_linesToJoin = isMemory ? 2 : 0;
            return Diagnosis{symptom.cause,
                             isMemory ? amountsIn(line) : QStringList{match.captured(1)},
                             m_isInMerge, offset};
        }
    }
    return std::nullopt;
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
        diagnosis = {Cause::NanLoss,
                     {step == Point::kNoStep ? QString() : QString::number(step)},
                     false,
                     offset};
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
