#pragma once

#include "host/Process.h"
#include "targets/Protocol.h"

#include <QVersionNumber>

// The one place that knows what the colab CLI prints.
namespace tasuki::colab {

QVersionNumber version(const ProcessResult& result);
// Nothing unless the CLI itself said what exists: a failure must never read as "no VMs".
std::optional<QList<Machine>> sessions(const ProcessResult& result);
std::optional<Usage> usage(const ProcessResult& result);
QString account(const ProcessResult& result);
bool askedForSignIn(const ProcessResult& result);
// These two wait for the prompt that follows the link.
std::optional<QUrl> signInLink(const ProcessResult& soFar);
std::optional<QUrl> consentLink(const ProcessResult& soFar);
report::AcquireEnded::Result rentResult(const ProcessResult& result);
// The same with its detail, and with the reason that Colab gave in a reply that was no error.
report::AcquireEnded rentAnswer(const ProcessResult& result);
// The HTTP status with which Colab refused to pass the consent to the VM.
std::optional<int> propagationError(const ProcessResult& soFar);
// Whether the mount's cell has ended, well or not; the CLI lingers after it.
bool mountHasEnded(const ProcessResult& soFar);
// Whether the mount waits for a person or for Drive, and so has reason to be silent.
bool mountIsWaiting(const ProcessResult& soFar);
bool uploaded(const ProcessResult& result);
// Of a download, which could not be written on this PC.
bool foundDiskFull(const ProcessResult& result);
// The CLI's last words, with links' queries and so their tokens removed.
QString detail(const ProcessResult& result);

} // namespace tasuki::colab
