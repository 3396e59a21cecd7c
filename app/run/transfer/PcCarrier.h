#pragma once

#include "run/transfer/PcFolder.h"
#include "run/transfer/TransferPace.h"
#include "targets/Target.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <map>

namespace tasuki {

// The app's end of `store = "pc"`: does what a job asks of the folder, and carries the pieces.
//
// It stores nothing of its own. A request stays open on the VM until its answer has arrived, and
// each new follower announces it again.
class PcCarrier : public QObject {
    Q_OBJECT

public:
    struct Folders {
        // Stands for MyDrive.
        QString store;
        // The run's own, where pieces wait.
        QString run;
    };

    PcCarrier(Target& target, Folders folders, std::chrono::milliseconds silence);

    static bool isForIt(const Frame& frame) { return frame.type() == u"pc_requests"; }
    // Call whenever these may have changed; either may be empty.
    void attend(const QString& machine, const QString& job);
    void take(const Frame& frame);

signals:
    void warned(const tasuki::Message& warning);
    // A request's frame was lost, so a new follower must announce it.
    void missedFrame();

private:
    enum class Phase { Waiting, Working, Pausing, Storing, Done, Answering, Delivered };

    // Destroying one ends its process, and silences its work on the disk.
    struct Task : QObject {
        QString id;
        PcRequest request;
        Phase phase = Phase::Waiting;
        QJsonObject answer;
        int failures = 0;
        int damages = 0;
        // For Done, when the answer must leave; for Delivered, when it counts as lost.
        QDeadlineTimer due;
    };

    void add(const QString& id, const QJsonObject& json);
    void advance();
    [[nodiscard]] Task* nextPiece() const;
    void begin(Task& task);
    void fetch(Task& task);
    void store(Task& task, const QString& piece);
    void send(Task& task);
    void move(Task& task, const QString& piece, const std::function<void()>& done);
    void retry(Task& task);
    void finish(Task& task, const Expected<QJsonObject>& answer);
    void answerIfDue();
    void noteAnswered(const QStringList& ids, bool hasArrived);
    void removeLeftovers();

    // Those that change the folder run in turn, so a withdrawn one never lands after a later one.
    template <typename Work, typename Done>
    void inTurn(QObject* owner, const Work& work, const Done& done);
    void nextTurn();

    [[nodiscard]] PcFolder folder() const;
    [[nodiscard]] QString newPiece(const Task& task) const;
    [[nodiscard]] QString pathOf(const QString& piece) const;
    [[nodiscard]] QString onVm(const QString& name) const;

    Target& m_target;
    Folders m_folders;
    TransferPace m_pace;
    QString m_pieces;
    QString m_machine;
    QString m_job;
    std::map<QString, std::unique_ptr<Task>> m_tasks;
    QList<std::function<void()>> m_turns;
    bool m_isInTurn = false;
    // Set while answers are on their way.
    std::unique_ptr<QObject> m_answering;
    int m_answerFailures = 0;
    QDeadlineTimer m_nextWarning{0};
    // Active until the next piece may leave.
    QTimer m_spacing;
};

} // namespace tasuki
