#pragma once

#include "messages/Message.h"

#include <QObject>

namespace tasuki::field {

// What the field check learned of one assumption. The probes in resources/templates/field-check
// use these names in snake case.
struct Finding {
    Q_GADGET

public:
    // In the report's order.
    enum class Assumption {
        Renting,
        Rate,
        BuiltInBrowser,
        BrowserRefusal,
        ConsentRedirect,
        EarlyAnswer,
        Mount,
        DetachedJob,
        WaitingCell,
        PrivateView,
        ObservedWrites,
        UploadHints,
        FreeSpace,
        Overwriting,
        Truncating,
        Trash,
        SelfRelease,
        DropNoticed,
        LateGrant,
        SafeSurvives,
        Recovery,
        Flush,
        FlushProgram,
        Release,
        PartialGrant,
        FullDrive,
        GpuRefusal,
        Background,
    };
    Q_ENUM(Assumption)
    enum class Verdict { Held, Broken, NotTried };
    Q_ENUM(Verdict)
    enum class Why {
        Seen,
        EndedFirst,
        // The run's own ending says it.
        Ending,
        Error,
        NoRate,
        NoWindow,
        OtherBrowser,
        BrowserRefused,
        NoRefusal,
        RedirectUnseen,
        NoConsentAsked,
        NotFollowed,
        CellEnded,
        NotRecorded,
        NoAttributes,
        NeverUploaded,
        RoomIsDisks,
        RoomUnmoved,
        NeedsFreeSpace,
        NeedsUploadHints,
        CopyKept,
        RoomKept,
        RoomReturned,
        RoomNeverRose,
        StillThere,
        AskedAgain,
        NeverCalledSafe,
        SafeWorkLost,
        FlushFailed,
        ByLibrary,
        StillListed,
        NeedsMistake,
        WouldFillDrive,
        NeedsGpu,
        TakesHours,
    };
    Q_ENUM(Why)

    Assumption id = Assumption::Renting;
    Verdict verdict = Verdict::NotTried;
    Why why = Why::EndedFirst;
    QStringList args;
};

struct FieldReport {
    QList<Finding> findings;
    Message ending;
    // Under My Drive: those whose removal was not seen, of this check and of earlier ones.
    QStringList leftOnDrive;
    bool mayHaveVm = false;
    // Folders on this PC that could not be removed, or that a VM still needs.
    bool hasLeftFiles = false;
    qint64 minutes = 0;
    double units = 0;
    QString cliVersion;
    bool isOfStandIn = false;
    // Besides every link and address, these are masked.
    QStringList identifiers;

    [[nodiscard]] qsizetype count(Finding::Verdict verdict) const;
    [[nodiscard]] Exit exit() const;
};

} // namespace tasuki::field
