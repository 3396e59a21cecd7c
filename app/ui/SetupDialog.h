#pragma once

#include "platform/Doctor.h"
#include "ui/Services.h"
#include "ui/Worded.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace tasuki {

// The set-up assistant: the doctor's checks, and the one thing to do next. It deletes itself.
class SetupDialog : public Worded<QDialog> {
    Q_OBJECT

public:
    SetupDialog(Services services, const Pipeline& pipeline, QWidget* parent);
    // Asks where, and saves once the checks have ended.
    void saveReport();

protected:
    void present() override;

private:
    enum class Remedy { None, CopyCommand, InstallCli, SignIn, UseCode };

    void layOut();
    void presentCheckups();
    void applyRemedy();
    void writeReportIfDue();
    [[nodiscard]] Checkup firstFailure() const;
    [[nodiscard]] Remedy remedy() const;
    [[nodiscard]] QString advice() const;

    Services m_services;
    Doctor* m_doctor;
    QUrl m_signInLink;
    QString m_reportPath;
    QString m_news;

    QLabel* m_purpose;
    QTreeWidget* m_list;
    QComboBox* m_distro;
    QLabel* m_advice;
    QLineEdit* m_line;
    QPushButton* m_remedy;
    QPlainTextEdit* m_output;
    QPushButton* m_report;
    QPushButton* m_again;
    QPushButton* m_close;
};

} // namespace tasuki
