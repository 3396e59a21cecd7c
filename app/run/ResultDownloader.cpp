#include "run/ResultDownloader.h"

#include "base/Background.h"
#include "base/Files.h"
#include "pipeline/Paths.h"

#include <QDir>
#include <QJsonArray>

#include <QTimer>

namespace tasuki {
namespace {

struct FilePart {
    QString path;
    qint64 offset;
    qint64 size;
    qint64 total;
    QString sha256;

    [[nodiscard]] QString draft() const { return downloadDraftOf(path); }
};

// The names come from another machine: none may leave the folder, or be unfit for Windows.
QList<FilePart> partsOf(const QJsonObject& piece, const QString& folder)
{
    QList<FilePart> parts;
    for (const QJsonValue part : piece[u"parts"].toArray()) {
        parts << FilePart{folder + u'/' + folderNameOf(part[u"file"].toString()),
                          part[u"offset"].toInteger(), part[u"size"].toInteger(),
                          part[u"total"].toInteger(), part[u"sha256"].toString()};
    }
    return parts;
}

bool isHere(const FilePart& part)
{
    const bool hasDraft = QFile::exists(part.draft());
    QFile file(hasDraft ? part.draft() : part.path);
    return (hasDraft || file.size() == part.total) && file.open(QIODevice::ReadOnly) &&
           file.seek(part.offset) && sha256Of(file.read(part.size)) == part.sha256;
}

Expected<void> complete(const FilePart& part)
{
    if (part.offset + part.size < part.total || !QFile::exists(part.draft())) {
        return {};
    }
    if (QFile draft(part.draft()); !draft.resize(part.total)) {
        return failure(Code::CannotWrite, {part.path, draft.errorString()});
    }
    return putDownloadInPlace(part.path);
}

Expected<void> store(const FilePart& part, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(part.path).path());
    QFile draft(part.draft());
    if (part.offset > 0 && !draft.exists()) {
        QFile::copy(part.path, part.draft()); // Its earlier pieces were found there.
    }
    if (!draft.open(QIODevice::ReadWrite) || draft.size() < part.offset ||
        !draft.seek(part.offset) || draft.write(bytes) != bytes.size() || !draft.flush()) {
        return failure(Code::CannotWrite, {part.path, draft.errorString()});
    }
    return {};
}

// False when something is neither here nor right in `bytes`.
Expected<bool> takeParts(const QList<FilePart>& parts, const QByteArray& bytes)
{
    qint64 at = 0;
    for (const FilePart& part : parts) {
        const QByteArray offered = bytes.mid(std::exchange(at, at + part.size), part.size);
        const bool isNew = !isHere(part);
        if (isNew && sha256Of(offered) != part.sha256) {
            return false;
        }
        if (auto stored = (isNew ? store(part, offered) : Expected<void>()).and_then([&] {
                return complete(part);
            });
            !stored) {
            return tl::unexpected(stored.error());
        }
    }
    return true;
}

} // namespace

QString downloadDraftOf(const QString& path)
{
    // A name may already be as long as names can be.
    constexpr qsizetype kLongestStem = 240;
    const QByteArray name = path.section(u'/', -1).toUtf8();
    const bool fits = name.size() <= kLongestStem;
    return (fits ? path : path.section(u'/', 0, -2) + u'/' + sha256Of(name)) + u".tasuki-part"_s;
}

Expected<void> putDownloadInPlace(const QString& path)
{
    for (int copy = 1; QFile::exists(path) && copy < 1000; ++copy) {
        QFile::rename(path, u"%1.old-%2"_s.arg(path, QString::number(copy)));
    }
    if (QFile draft(downloadDraftOf(path)); !draft.rename(path)) {
        return failure(Code::CannotWrite, {path, draft.errorString()});
    }
    return {};
}

ResultDownloader::ResultDownloader(Target& target, QString folder, QString pieceFile)
    : QObject(&target), m_target(target), m_folder(std::move(folder)),
      m_pieceFile(std::move(pieceFile))
{
}

void ResultDownloader::advance(const RunHistory& history)
{
    if (std::exchange(m_job, history.state.job()) != m_job) {
        ++m_turn;
        m_taken = 0;
        m_isBusy = false;
    }
    m_machine = history.state.machine();
    m_pieces = history.pieces;
    next();
}

void ResultDownloader::next()
{
    if (m_isBusy || m_taken >= m_pieces.size()) {
        return;
    }
    m_isBusy = true;
    const QJsonObject piece = m_pieces[m_taken];
    const auto take = [parts = partsOf(piece, m_folder), file = m_pieceFile] {
        const QByteArray bytes = readFile(file).value_or(QByteArray());
        QFile::remove(file);
        return takeParts(parts, bytes);
    };
    inBackground(
        this, take,
        [this, turn = m_turn, name = piece[u"name"].toString()](const Expected<bool>& isTaken) {
            if (turn == m_turn) {
                answer(name, isTaken);
            }
        });
}

void ResultDownloader::answer(const QString& name, const Expected<bool>& isTaken)
{
    constexpr int kFetches = 4;
    if (!isTaken || (!*isTaken && m_fetches >= kFetches)) {
        emit failed(isTaken ? Message{Code::DownloadCorrupt} : isTaken.error());
        return;
    }
    const auto done = [this, turn = m_turn, wasTaken = *isTaken](bool hasWorked) {
        if (turn == m_turn) {
            goOn(wasTaken, hasWorked);
        }
    };
    *isTaken ? m_target.raiseFlag(m_machine, name + u".taken"_s, done)
             : m_target.fetchPiece(m_machine, name, done);
}

void ResultDownloader::goOn(bool wasTaken, bool hasWorked)
{
    if (hasWorked) {
        m_taken += wasTaken ? 1 : 0;
        m_fetches = wasTaken ? 0 : m_fetches + 1;
    }
    QTimer::singleShot(hasWorked ? 0 : 3000, this, [this, turn = m_turn] {
        m_isBusy = m_isBusy && turn != m_turn;
        next();
    });
}

} // namespace tasuki
