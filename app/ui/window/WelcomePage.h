#pragma once

#include "ui/widgets/Retranslatable.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tasuki {

class WelcomePage : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent);

signals:
    void sampleWanted();
    void folderWanted();
    void fileWanted();

protected:
    void present() override;

private:
    QLabel* m_promise;
    QPushButton* m_sample;
    QLabel* m_aboutSample;
    QPushButton* m_open;
    QLabel* m_aboutOpen;
    QPushButton* m_openFile;
    QLabel* m_aboutFile;
};

} // namespace tasuki
