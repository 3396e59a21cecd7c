#pragma once

#include "run/journal/KnownRuns.h"
#include "targets/Protocol.h"

// What this PC may have running, from its records and from Colab's list of the account's VMs.
namespace tasuki {

// Whether `source` names this run. A manifest that was broken or deleted since hides none.
bool isRunOf(const KnownRun& run, const ProjectSource& source, const QString& home);
// The keys that `source` may have been run under, for records that no longer say.
QList<RunKey> possibleKeysOf(const ProjectSource& source);

// The run that rented it; nothing for a VM that is not provably this PC's. The proof is a journal
// that holds its id, or its name, which only this PC's own list of sessions can give it.
std::optional<KnownRun> ownerOfVm(const Machine& machine, const QList<KnownRun>& known,
                                  const QString& home);

} // namespace tasuki
