#include "words/Words.h"

namespace tasuki {

Wording Words::ofStage(Code code)
{
    switch (code) {
    case Code::StageDisabled:
        return {tr("Switched off in the manifest.")};
    case Code::CutOff:
        return {tr("Its VM, Drive or runner went away.")};
    case Code::Stopped:
        return {tr("It was stopped.")};
    case Code::MarkerUnreadable:
        return {tr("Its marker %1 cannot be read.")};
    case Code::DefinitionChanged:
        return {tr("Its definition in the manifest changed.")};
    case Code::EnvChanged:
        return {tr("[env] changed.")};
    case Code::InputChanged:
        return {tr("%1 changed.")};
    case Code::EarlierRanAgain:
        return {tr("“%1” ran again since.")};
    case Code::FileLost:
        return {tr("%1 is missing.")};
    case Code::FileDiffers:
        return {tr("%1 is not as the stage left it.")};
    case Code::Kept:
        return {tr("You kept this result.")};
    case Code::NothingVerified:
        return {tr("Done, nothing verified.")};
    case Code::OutputMissing:
        return {tr("It did not produce %1.")};
    case Code::DamageRemains:
        return {tr("It ran again but left %1 damaged."),
                tr("Remove that file, or keep the result.")};
    case Code::CannotStart:
        return {tr("It could not be started (%1).")};
    case Code::TimedOut:
        return {tr("It ran past its limit of %1 h.")};
    case Code::Killed:
        return {tr("It was ended by signal %1 (%2).")};
    case Code::ExitStatus:
        return {tr("It exited with status %1.")};
    case Code::NeverRan:
        return {tr("It has not run yet.")};
    case Code::Forced:
        return {tr("You chose to run it.")};
    case Code::EarlierWillRun:
        return {tr("“%1” runs before it.")};
    case Code::OncePerVm:
        return {tr("Runs once on each VM.")};
    case Code::NothingIncluded:
        return {tr("No file of %1 matches include.")};
    case Code::WrongSize:
        return {tr("%1 arrived with the wrong size.")};
    case Code::CellFailed:
        return {tr("Cell %1 failed: %2"), tr("Correct the cell, or skip it.")};
    case Code::NoIpython:
        return {tr("A notebook needs IPython, which is not installed there."),
                tr("Add a per_vm stage that runs “pip install ipython”.")};
    default:
        return {};
    }
}

} // namespace tasuki
