#include "logs/Symptoms.h"

#include <QRegularExpression>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

struct Symptom {
    Diagnosis::Cause cause;
    QRegularExpression pattern;
};

// The first that matches stands. The capture in the alternative that matched, if any, is the
// diagnosis's argument.
const QList<Symptom>& symptoms()
{
    using Cause = Diagnosis::Cause;
    const auto of = [](Cause cause, const QString& pattern) {
        return Symptom{cause, QRegularExpression(u"(?|"_s + pattern + u')')};
    };
    static const QList<Symptom> all{
        of(Cause::HostOom,
           uR"(DefaultCPUAllocator: (?:can't|not enough)|^(?:[\w.]+\._Array)?MemoryError\b|(?:^|[\]\d]|it/s|s/it|\ds)\s*Killed\s*$|\d+ Killed\s|exitcode\s*: -9|<Signals.SIGKILL|terminated with signal SIGKILL|killed by signal: Killed|\[Errno 12\])"_s),
        of(Cause::CudaOom,
           uR"(Error.*(?:CUDA out of memory|CUDA error: out of memory|CUBLAS_STATUS_ALLOC_FAILED|RESOURCE_EXHAUSTED: Out of memory)|OOM when allocating tensor)"_s),
        of(Cause::Bf16Unsupported,
           uR"((?i)Error.*(?:(?:doesn't|does not|not) support\w* (?:bf16|bfloat16)|bfloat16 is only supported|cuda.*not implemented for 'BFloat16'))"_s),
        of(Cause::GpuTooSmall,
           uR"(Error: (?:Some modules are dispatched on the CPU|You are trying to offload the whole model|No available memory for the cache blocks)|^\s+Some modules are dispatched on the CPU)"_s),
        of(Cause::GpuTooOld,
           uR"(Error: .*(?:only supports Ampere|requires Ampere|no kernel image is available|too old to be supported|fp8e4nv not supported))"
           uR"(|Error: .*(?:compute capability >=|[Mm]in(?:imum)? capability:) (\d+\.?\d)|error +: Feature .* requires \.target sm_(\d+))"
           uR"(|OutOfResources: out of resource: shared memory)"_s),
        of(Cause::NoGpu,
           uR"(Error.*(?:Found no NVIDIA driver|No CUDA GPUs are available|Torch not compiled with CUDA|No GPU found|CUDA is required|GPU is needed|No supported gpu backend|cannot find any torch accelerator))"_s),
        of(Cause::DriveDisconnected, uR"(Error.*Transport endpoint is not connected)"_s),
        of(Cause::DriveQuota,
           uR"(Error.*(?:Disk quota exceeded|Drive (?:storage )?quota|(?:Input/output error|No space left on device).*/content/drive))"_s),
        of(Cause::IoError, uR"(Error.*(?:\[Errno 5\]|Input/output error))"_s),
        // Before the disk: it says "No space left" too, of a file named /torch_.
        of(Cause::SharedMemory,
           uR"(Unexpected bus error encountered in worker|Error: (?:DataLoader worker.*Bus error|.*</torch_.*No space left|unable to allocate shared memory))"_s),
        of(Cause::DiskFull,
           uR"(No space left on device|Error.*(?:Not enough disk space|PytorchStreamWriter failed writing))"_s),
        of(Cause::MissingModule,
           uR"((?:Error|python[\d.]*): No (?:module named|package metadata was found for) '?([\w.\-]+))"_s),
        of(Cause::OldTorchao,
           uR"(ImportError: Found an incompatible version of torchao\. Found version ([\w.+]+))"_s),
        of(Cause::GatedDataset,
           uR"(Error: Dataset '([^']+)' is a gated dataset|^Access to dataset (\S+) is restricted|^Cannot access gated repo for url \S+?/datasets/([^/]+/[^/]+))"_s),
        of(Cause::GatedModel,
           uR"(GatedRepoError|Error: You are trying to access a gated repo|^Access to model (\S+) is restricted)"_s),
        of(Cause::ReadOnlyToken,
           uR"(403 .*Forbidden.* for url.*/api/(?:repos/create|\S+/(?:commit|preupload|xet-write-token)/)|Forbidden: (?:You don't have the rights to create|.*must use a write token|.*pass `create_pr=1`))"_s),
        of(Cause::WandbKey,
           uR"(Error: (?:api_key not configured|No API key configured\. Use `wandb))"_s),
        of(Cause::WeightsOnly, uR"(UnpicklingError: Weights only load failed)"_s),
        of(Cause::WorkerTimeout,
           uR"(Watchdog caught collective operation timeout|Error: .*gloo.*Timed out waiting)"_s),
        of(Cause::WorkerLost,
           uR"(failed \(exitcode: (-?\d+)\)|^[\w.]*(?:ChildFailedError|ProcessExitedException):|Error: .*(?:gloo.*Connection (?:closed|reset) by peer|NCCL.*remote process exited))"_s),
    };
    return all;
}

} // namespace

std::optional<Diagnosis> symptomIn(const QString& line)
{
    for (const Symptom& symptom : symptoms()) {
        if (const auto match = symptom.pattern.match(line); match.hasMatch()) {
            return Diagnosis{symptom.cause, {match.captured(1)}};
        }
    }
    return std::nullopt;
}

} // namespace tasuki
