#include "ui/dialogs/SessionsDialog.h"

#include "messages/Messages.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace tasuki {

SessionsDialog::SessionsDialog(Services services, std::function<QList<Run*>()> runs,
                               QWidget* parent)
    : Retranslatable(parent), m_runs(std::move(runs)),
      m_account(new ColabAccount(services.settings->runContext(nullptr).target, this)),
      m_summary(plainLabel(this, 1.05, true)), m_machines(new QTreeWidget(this)),
      m_caution(plainLabel(this)), m_stop(new QPushButton(this)), m_refresh(new QPushButton(this)),
      m_close(new QPushButton(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    resize(680, 340);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_caution->setWordWrap(true);
    m_machines->setObjectName("machines");
    m_machines->setRootIsDecorated(false);
    m_machines->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    styleRows(m_machines, 4);
    m_close->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_stop);
    buttons->addStretch();
    buttons->addWidget(m_refresh);
    buttons->addWidget(m_close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_machines);
    layout->addWidget(m_caution);
    layout->addLayout(buttons);

    connect(m_account, &ColabAccount::changed, this, [this] { present(); });
    connect(m_machines, &QTreeWidget::currentItemChanged, this, &SessionsDialog::presentButtons);
    connect(m_stop, &QPushButton::clicked, this, &SessionsDialog::stopCurrent);
    connect(m_refresh, &QPushButton::clicked, m_account, &ColabAccount::refresh);
    connect(m_close, &QPushButton::clicked, this, &QDialog::accept);
    m_account->refresh();
}

void SessionsDialog::present()
{
    setWindowTitle(tr("Colab sessions"));
    QString summary =
        tr("%n VM(s) running.", nullptr, static_cast<int>(m_account->machines().size()));
    if (m_account->isBusy()) {
        summary = tr("Asking Colab…");
    } else if (const auto& problem = m_account->problem()) {
        summary = Messages::inFull(*problem);
    } else if (const auto& usage = m_account->usage()) {
        summary =
            Messages::sentences({summary, tr("Balance: %1 compute units, going down by %2 an hour.")
                                              .arg(usage->balance, 0, 'f', 2)
                                              .arg(usage->rate, 0, 'f', 2)});
    }
    m_summary->setText(summary);
    presentMachines();
    presentButtons();
}

void SessionsDialog::presentMachines()
{
    const QString current = currentMachine();
    m_machines->setAccessibleName(windowTitle());
    m_machines->setHeaderLabels({tr("VM"), tr("Hardware"), tr("Belongs to")});
    m_machines->clear();
    for (const Machine& machine : m_account->machines()) {
        const Run* run = ownerOf(machine.id);
        const QString stranger =
            machine.name.isEmpty() ? tr("A notebook, or another PC") : tr("Another run of this PC");
        auto* row = new QTreeWidgetItem(
            m_machines, {machine.id, machine.hardware, run != nullptr ? run->name() : stranger});
        if (machine.id == current) {
            m_machines->setCurrentItem(row);
        }
    }
}

void SessionsDialog::presentButtons()
{
    const bool isAsking = !m_doomed.isEmpty() && m_doomed == currentMachine();
    m_caution->setText(tr("Tasuki cannot save this VM's work: whatever is not on Drive is lost."));
    m_caution->setVisible(isAsking);
    m_stop->setText(isAsking ? tr("Yes, stop it") : tr("Stop this VM"));
    m_stop->setEnabled(!m_account->isBusy() && !currentMachine().isEmpty());
    m_refresh->setText(tr("Refresh"));
    m_refresh->setEnabled(!m_account->isBusy());
    m_close->setText(tr("Close"));
}

void SessionsDialog::stopCurrent()
{
    const QString machine = currentMachine();
    if (Run* run = ownerOf(machine)) {
        connect(&run->driver(), &Driver::becameIdle, m_account, &ColabAccount::refresh,
                Qt::SingleShotConnection);
        run->driver().stop();
        m_summary->setText(tr("Stopping %1…").arg(run->name()));
    } else if (std::exchange(m_doomed, machine) == machine) {
        m_doomed.clear();
        m_account->release(machine);
    }
    presentButtons();
}

QString SessionsDialog::currentMachine() const
{
    return m_machines->currentItem() != nullptr ? m_machines->currentItem()->text(0) : QString();
}

Run* SessionsDialog::ownerOf(const QString& machine) const
{
    const QList<Run*> runs = m_runs();
    const auto owner = std::ranges::find(
        runs, machine, [](const Run* run) { return run->history().state.machine(); });
    return owner == runs.end() ? nullptr : *owner;
}

} // namespace tasuki
