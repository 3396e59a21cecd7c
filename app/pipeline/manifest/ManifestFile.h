#pragma once

#include "messages/Message.h"

namespace tasuki {

// A manifest that is being edited, with what was on disk when the editing began.
class ManifestFile {
public:
    explicit ManifestFile(QString path);

    [[nodiscard]] bool exists() const { return m_loaded.has_value(); }
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool hasChangedOnDisk() const;
    // In UTF-8, with the line ends that it had. `keepsCopy` first copies what is there to
    // backups().
    Expected<void> save(QString text, bool keepsCopy);
    [[nodiscard]] QString backups() const;

private:
    [[nodiscard]] std::optional<QByteArray> onDisk() const;

    QString m_path;
    std::optional<QByteArray> m_loaded;
};

} // namespace tasuki
