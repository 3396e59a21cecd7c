#pragma once

#include "messages/Message.h"
#include "run/transfer/PcRequest.h"

namespace tasuki {

class PcPaths;

// Does a VM's requests in the folder that stands for MyDrive. Every call waits for the disk, and
// may be repeated. Those that change the folder are made one at a time.
//
// A file is written among the drafts, and moved into place whole. A large one's draft has a
// receipt for each piece that is on the disk.
class PcFolder {
public:
    // Each run has its own drafts, and they are of use only while their machine lives.
    PcFolder(QString folder, QString run, const QString& machine);

    // For a request that has no piece.
    [[nodiscard]] Expected<QJsonObject> perform(const PcRequest& request) const;
    // Whether the piece must be fetched: false if all of it is here already.
    [[nodiscard]] Expected<bool> needs(const QList<PcPart>& parts) const;
    [[nodiscard]] Expected<void> write(const QList<PcPart>& parts, const QString& piece) const;
    [[nodiscard]] Expected<void> read(const QList<PcPart>& parts, const QString& piece) const;

    // Those of this run's other machines, and any that a run has left for a week.
    void removeOldDrafts() const;
    // What may still be written; negative where the disk does not say.
    [[nodiscard]] qint64 room() const;

private:
    [[nodiscard]] Expected<QJsonObject> list() const;
    [[nodiscard]] Expected<void> join(const QList<PcPart>& parts) const;
    [[nodiscard]] Expected<void> copy(const QMap<QString, QString>& sources) const;
    [[nodiscard]] Expected<void> remove(const QStringList& names) const;

    [[nodiscard]] QString draftFolder(const QString& name) const;
    [[nodiscard]] QString draft(const QString& name) const;
    [[nodiscard]] QString receipt(const PcPart& part) const;
    [[nodiscard]] bool isDrafted(const PcPart& part) const;
    [[nodiscard]] Expected<void> requireRoom(qint64 bytes) const;
    [[nodiscard]] Expected<void> writeDraft(const PcPart& part, const QString& from,
                                            qint64 at) const;
    [[nodiscard]] Expected<void> place(const PcPart& file, PcPaths& paths) const;
    [[nodiscard]] tl::unexpected<Message> cannotWrite(const QString& name,
                                                      const QString& why) const;

    QString m_folder;
    QString m_run;
    QString m_drafts;
};

} // namespace tasuki
