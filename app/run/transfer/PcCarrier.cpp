#include "run/transfer/PcCarrier.h"

#include "base/Background.h"
#include "base/Files.h"
#include "base/Json.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>

#include <algorithm>

namespace tasuki {

namespace {

using PcOp = PcRequest::Op;

constexpr int kAnswersFormat = 1;
// Each call of the CLI costs most of a second, so the answers to pieces share one. The runner keeps
// twice as many open.
constexpr int kAnswersAtOnce = 8;
constexpr std::chrono::seconds kLongestHeld{10};
// A request that is still open so long after its answer, or its piece, did not get it.
constexpr std::chrono::seconds kLostAfter{20};
constexpr std::chrono::minutes kWarningInterval{10};
constexpr int kDamagedTries = 4;

std::chrono::milliseconds pauseAfter(int failures)
{
    return std::chrono::milliseconds(500 << std::min(failures, 5));
}

void removeInBackground(const QString& path)
{
    backgroundPool().start([path] { QFile::remove(path); });
}

bool isFinalForPc(Code code)
{
    return code == Code::PcFileChanged || code == Code::PcBadName || code == Code::PcBadRequest;
}

} // namespace

PcCarrier::PcCarrier(Target& target, Folders folders, std::chrono::milliseconds silence)
    : QObject(&target), m_target(target), m_folders(std::move(folders)), m_pace(silence)
{
    m_spacing.setSingleShot(true);
    connect(&m_spacing, &QTimer::timeout, this, &PcCarrier::advance);
}

void PcCarrier::attend(const QString& machine, const QString& job)
{
    if (machine == m_machine && job == m_job) {
        return;
    }
    m_machine = machine;
    m_job = job;
    m_tasks.clear();
    m_answering.reset();
    m_answerFailures = 0;
    m_pieces = u"pieces/"_s + randomId();
    removeLeftovers();
}

void PcCarrier::take(const Frame& frame)
{
    const QStringList open = toStrings(frame.header[u"open"]);
    std::erase_if(m_tasks, [&](const auto& entry) { return !open.contains(entry.first); });
    const QJsonObject fresh = parseObject(frame.payload);
    bool hasMissed = false;
    for (const QString& id : open) {
        if (const auto known = m_tasks.find(id); known != m_tasks.end()) {
            Task& task = *known->second;
            if (task.phase == Phase::Delivered && task.due.hasExpired()) {
                task.phase = task.answer.isEmpty() ? Phase::Waiting : Phase::Done;
            }
        } else if (fresh.contains(id)) {
            add(id, fresh[id].toObject());
        } else {
            hasMissed = true;
        }
    }
    advance();
    if (hasMissed) {
        emit missedFrame();
    }
}

void PcCarrier::add(const QString& id, const QJsonObject& json)
{
    static const QRegularExpression plain(uR"(\A[0-9a-z]{1,40}\z)"_s);
    Task& task = *(m_tasks[id] = std::make_unique<Task>());
    task.id = id;
    const auto request = pcRequestFromJson(json);
    if (request && id.contains(plain)) {
        task.request = *request;
    } else {
        finish(task, failure(Code::PcBadRequest));
    }
}

void PcCarrier::advance()
{
    for (const auto& [id, task] : m_tasks) {
        if (task->phase == Phase::Waiting && !task->request.hasPiece()) {
            begin(*task);
        }
    }
    while (Task* task = m_spacing.isActive() ? nullptr : nextPiece()) {
        if (const auto gap = TransferPace::gapAfter(task->request.bytes()); gap.count() > 0) {
            m_spacing.start(gap);
        }
        begin(*task);
    }
    answerIfDue();
}

// The oldest of the direction that has fewer on their way, so that neither keeps the other waiting.
PcCarrier::Task* PcCarrier::nextPiece() const
{
    QMap<PcOp, int> working;
    QMap<PcOp, Task*> oldest;
    for (const auto& [id, task] : m_tasks) {
        const PcOp op = task->request.op;
        // One that waits to try again keeps its place, or a dead line would be tried by them all.
        working[op] += task->phase == Phase::Working || task->phase == Phase::Pausing ? 1 : 0;
        if (task->phase == Phase::Waiting && !oldest.contains(op)) {
            oldest[op] = task.get();
        }
    }
    if (working[PcOp::Read] + working[PcOp::Write] >= m_pace.atOnce()) {
        return nullptr;
    }
    Task* read = oldest.value(PcOp::Read);
    Task* write = oldest.value(PcOp::Write);
    const bool prefersRead = write == nullptr || working[PcOp::Read] <= working[PcOp::Write];
    return read != nullptr && prefersRead ? read : write;
}

void PcCarrier::begin(Task& task)
{
    task.phase = Phase::Working;
    if (task.request.op == PcOp::Write) {
        fetch(task);
    } else if (task.request.op == PcOp::Read) {
        send(task);
    } else {
        inTurn(
            &task, [folder = folder(), request = task.request] { return folder.perform(request); },
            [this, &task](const Expected<QJsonObject>& answer) { finish(task, answer); });
    }
}

void PcCarrier::fetch(Task& task)
{
    const QString piece = newPiece(task);
    const auto look = [folder = folder(), parts = task.request.parts, path = pathOf(piece)] {
        QDir().mkpath(QFileInfo(path).path());
        return folder.needs(parts);
    };
    inTurn(&task, look, [this, &task, piece](const Expected<bool>& isNeeded) {
        if (isNeeded && *isNeeded) {
            move(task, piece, [this, &task, piece] { store(task, piece); });
        } else {
            finish(task, isNeeded.map([](bool) { return QJsonObject(); }));
        }
    });
}

void PcCarrier::store(Task& task, const QString& piece)
{
    task.phase = Phase::Storing;
    advance();
    const auto write = [folder = folder(), parts = task.request.parts, path = pathOf(piece)] {
        auto written = folder.write(parts, path);
        QFile::remove(path);
        return written;
    };
    inTurn(&task, write, [this, &task](const Expected<void>& written) {
        if (!written && written.error().code == Code::PcPieceDamaged &&
            ++task.damages < kDamagedTries) {
            task.phase = Phase::Waiting;
            advance();
        } else {
            finish(task, written.map([] { return QJsonObject(); }));
        }
    });
}

// The piece is its own answer.
void PcCarrier::send(Task& task)
{
    const QString piece = newPiece(task);
    const auto read = [folder = folder(), parts = task.request.parts, path = pathOf(piece)] {
        QDir().mkpath(QFileInfo(path).path());
        return folder.read(parts, path);
    };
    inBackground(&task, read, [this, &task, piece](const Expected<void>& packed) {
        if (!packed) {
            finish(task, tl::unexpected(packed.error()));
            return;
        }
        move(task, piece, [this, &task] {
            task.phase = Phase::Delivered;
            task.due.setRemainingTime(kLostAfter);
            advance();
        });
    });
}

void PcCarrier::move(Task& task, const QString& piece, const std::function<void()>& done)
{
    const bool isToVm = task.request.op == PcOp::Read;
    const qint64 bytes = task.request.bytes();
    QElapsedTimer clock;
    clock.start();
    const FileMove order{m_machine, onVm(task.id + u".piece"_s), piece, isToVm,
                         m_pace.limit(isToVm, bytes, task.failures)};
    m_target.moveFile(order, &task, [=, this, &task](FileMove::Result result) {
        if (result == FileMove::Result::Arrived) {
            m_pace.noteArrived(isToVm, bytes, std::chrono::milliseconds(clock.elapsed()));
            done();
            return;
        }
        removeInBackground(pathOf(piece));
        if (result == FileMove::Result::DiskFull) {
            finish(task, failure(Code::PcDiskFull, {QDir::toNativeSeparators(m_folders.run)}));
            return;
        }
        if (result == FileMove::Result::TimedOut) {
            m_pace.noteTimedOut(bytes);
        }
        retry(task);
    });
}

// It warns only after the pause: a piece also fails when its request has just been withdrawn.
void PcCarrier::retry(Task& task)
{
    task.phase = Phase::Pausing;
    QTimer::singleShot(pauseAfter(++task.failures), &task, [this, &task] {
        task.phase = Phase::Waiting;
        advance();
        if (m_nextWarning.hasExpired()) {
            m_nextWarning.setRemainingTime(kWarningInterval);
            emit warned({Code::PcTransferCut});
        }
    });
}

void PcCarrier::finish(Task& task, const Expected<QJsonObject>& answer)
{
    task.answer = answer ? *answer : QJsonObject{{u"error"_s, toJson(answer.error())}};
    task.answer[u"final"] = !answer && isFinalForPc(answer.error().code);
    task.phase = Phase::Done;
    task.due =
        answer && task.request.op == PcOp::Write ? QDeadlineTimer(kLongestHeld) : QDeadlineTimer(0);
    QTimer::singleShot(0, this, &PcCarrier::advance);
}

void PcCarrier::answerIfDue()
{
    QJsonObject answers;
    bool isDue = false;
    bool expectsMore = false;
    for (const auto& [id, task] : m_tasks) {
        if (task->phase == Phase::Done) {
            answers[id] = task->answer;
            isDue = isDue || task->due.hasExpired();
        }
        expectsMore = expectsMore || (task->request.op == PcOp::Write && task->phase < Phase::Done);
    }
    if (m_answering || answers.isEmpty() ||
        (expectsMore && !isDue && answers.size() < kAnswersAtOnce)) {
        return;
    }
    const QStringList ids = answers.keys();
    for (const QString& id : ids) {
        m_tasks[id]->phase = Phase::Answering;
    }
    m_answering = std::make_unique<QObject>();
    const auto pack = [folder = folder(), answers] {
        const qint64 room = folder.room();
        return qCompress(compact({{u"format"_s, kAnswersFormat},
                                  {u"room"_s, room < 0 ? QJsonValue() : QJsonValue(room)},
                                  {u"answers"_s, answers}}));
    };
    // From memory, since the answer may be that the disk is full.
    inBackground(m_answering.get(), pack, [this, ids](const QByteArray& content) {
        const FileMove order{m_machine,
                             onVm(randomId() + u".answers"_s),
                             {},
                             true,
                             m_pace.limit(true, content.size(), m_answerFailures),
                             content};
        m_target.moveFile(order, m_answering.get(), [this, ids](FileMove::Result result) {
            noteAnswered(ids, result == FileMove::Result::Arrived);
        });
    });
}

void PcCarrier::noteAnswered(const QStringList& ids, bool hasArrived)
{
    m_answerFailures = hasArrived ? 0 : m_answerFailures + 1;
    for (const QString& id : ids) {
        if (const auto found = m_tasks.find(id); found != m_tasks.end()) {
            found->second->phase = hasArrived ? Phase::Delivered : Phase::Done;
            found->second->due = hasArrived ? QDeadlineTimer(kLostAfter) : QDeadlineTimer(0);
        }
    }
    const auto pause = hasArrived ? std::chrono::milliseconds() : pauseAfter(m_answerFailures);
    QTimer::singleShot(pause, m_answering.get(), [this] {
        m_answering.release()->deleteLater();
        advance();
    });
}

void PcCarrier::removeLeftovers()
{
    const auto sweep = [folder = folder(), kept = QFileInfo(pathOf(m_pieces))] {
        folder.removeOldDrafts();
        for (const QFileInfo& entry : kept.dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (entry.fileName() != kept.fileName()) {
                QDir(entry.filePath()).removeRecursively();
            }
        }
        return true;
    };
    inTurn(this, sweep, [](bool) {});
}

template <typename Work, typename Done>
void PcCarrier::inTurn(QObject* owner, const Work& work, const Done& done)
{
    m_turns << [this, guard = QPointer(owner), work, done] {
        if (!guard) {
            return;
        }
        m_isInTurn = true;
        inBackground(this, work, [this, guard, done](const auto& result) {
            m_isInTurn = false;
            if (guard) {
                done(result);
            }
            nextTurn();
        });
    };
    nextTurn();
}

void PcCarrier::nextTurn()
{
    while (!m_isInTurn && !m_turns.isEmpty()) {
        m_turns.takeFirst()();
    }
}

PcFolder PcCarrier::folder() const
{
    return {m_folders.store, QFileInfo(m_folders.run).fileName(), m_machine};
}

// Never used twice: a CLI that has been told to end may still be writing the last.
QString PcCarrier::newPiece(const Task& task) const
{
    QString piece = m_pieces + u'/' + randomId();
    connect(&task, &QObject::destroyed, [path = pathOf(piece)] { removeInBackground(path); });
    return piece;
}

QString PcCarrier::pathOf(const QString& piece) const
{
    return m_folders.run + u'/' + piece;
}

QString PcCarrier::onVm(const QString& name) const
{
    return u"jobs/%1/pc/%2"_s.arg(m_job, name);
}

} // namespace tasuki
