#pragma once

#include "insight/LogReader.h"
#include "ui/Worded.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace tasuki {

// The end of one log file, as plain text. It follows the end unless scrolled up.
class LogView : public Worded<QPlainTextEdit> {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent);

    // Call again whenever the file may have grown.
    void display(const QString& path);
    [[nodiscard]] const QString& path() const { return m_path; }

protected:
    void present() override;

private:
    void catchUp();

    QString m_path;
    LogReader m_reader;
    bool m_follows = true;
    // Bursts of output are drawn in batches.
    QTimer m_batch;
};

} // namespace tasuki
