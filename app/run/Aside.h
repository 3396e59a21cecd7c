#pragma once

#include "base/Millis.h"
#include "pipeline/Project.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace tasuki {

// A file or folder under .tasuki/aside in a root.
struct AsideEntry {
    Q_DECLARE_TR_FUNCTIONS(AsideEntry)

public:
    QString id;
    // In the root, or absolute.
    QString origin;
    // 0 if unknown.
    Millis at = 0;
    // The first release recorded none.
    std::optional<Message> why;
    qint64 bytes = 0;
    qint64 files = 0;
    // There was no time to count it all.
    bool isPartial = false;

    [[nodiscard]] QString sizeText() const;
    [[nodiscard]] QString whenText() const;
    [[nodiscard]] QString whyText(const Pipeline& pipeline) const;
    bool operator==(const AsideEntry&) const = default;
};

// What a runner last found there.
struct AsideListing {
    // Newest first.
    QList<AsideEntry> entries;
    // 0 if none has looked.
    Millis seenAt = 0;

    // `holder` is the runner's inventory, or its answer to an inspection.
    static AsideListing from(const QJsonObject& holder, Millis seenAt);
    // The sizes of all entries, added up.
    [[nodiscard]] AsideEntry total() const;
};

// The project as a Start that only restores needs it: with no GPU and no secrets.
Project forRestoring(Project project);

} // namespace tasuki
