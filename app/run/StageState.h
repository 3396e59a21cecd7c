#pragma once

#include "messages/Message.h"

#include <QJsonObject>

namespace tasuki {

// What the planner needs of a stage besides its state; the runner's state/evidence.py writes it.
struct StageEvidence {
    struct Checkpoints {
        // For an attempt that continues.
        struct Choice {
            // Those that are moved aside all the same.
            QStringList unusable;
            // The step that it begins at; 0 for none.
            qint64 intact = 0;
        };

        QString folder;
        // Oldest first.
        QStringList names;
        Choice usual;
        // With Selection::resume, those that a fresh start once moved aside count too.
        Choice whenTold;
        // The last attempt was given one, and did not use it.
        bool wereIgnored = false;
    };

    bool perVm = false;
    // What later stages build on: its files' digest, an hf stage's commit, or the attempt.
    QString result;
    // The fingerprint of the last attempt or, if there was none, of each sealed checkpoint.
    QList<QJsonObject> madeWith;
    // The earlier stages' results that the last attempt used; none if there was no attempt.
    std::optional<QJsonObject> builtOn;
    // Of an outdated stage, whose state hides it.
    std::optional<Message> damage;
    // Beside its damaged ones, which running it again would replace.
    bool hasIntactResults = false;
    // Outside the root, where its work is.
    QStringList folders;
    QString missingOutput;
    // The repository and revision that an hf stage looked up, and what it found.
    QStringList pinnedSource;
    QString pinnedCommit;
    std::optional<Checkpoints> checkpoints;
};

// A stage as the runner last described it.
struct StageState {
    Q_GADGET

public:
    enum class State { Pending, Running, Done, Interrupted, Failed, Outdated, Damaged };
    Q_ENUM(State)
    // None on targets that have no Drive.
    enum class Upload { None, Uploading, OnDrive, Unconfirmed };
    Q_ENUM(Upload)

    QString id;
    State state = State::Pending;
    std::optional<Message> reason;
    QString attempt;
    QJsonObject fingerprint;
    double seconds = 0;
    qint64 files = 0;
    qint64 bytes = 0;
    // None from the runner of Tasuki's first release, or where the store failed to answer.
    std::optional<StageEvidence> evidence;

    // The rest comes from the run's other events, and outlasts a change of state.
    struct Saved {
        Upload upload = Upload::None;
        // Steps of the newest checkpoint, and of the newest known to be on Drive; 0 for none.
        qint64 checkpoint = 0;
        qint64 checkpointOnDrive = 0;
        qint64 bytesFetched = 0;
        qint64 bytesToFetch = 0;
    } saved;
    // How its settings have changed on this PC since its last attempt.
    std::optional<Message> edit;

    static StageState fromJson(const QJsonValue& json);
};

using State = StageState::State;
using Upload = StageState::Upload;
using StageStates = QHash<QString, StageState>;

// The fewest folders that hold all the work which the stages did outside the root.
QStringList foldersOutsideRoot(const StageStates& states);

} // namespace tasuki
