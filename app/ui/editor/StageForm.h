#pragma once

#include "pipeline/import/Proposal.h"
#include "ui/widgets/Form.h"

class QComboBox;
class QListWidget;
class QPushButton;

namespace tasuki {

class StageForm : public Form {
    Q_OBJECT

public:
    StageForm(const Project& project, QWidget* parent);

    // `reasons`: why an import proposed it so.
    void display(const Stage& stage, const QList<Message>& reasons);
    // Without what was typed for another kind of stage.
    [[nodiscard]] Stage stage() const;

protected:
    void present() override;

private:
    enum Kind { ScriptKind, CommandKind, DownloadKind };

    void addWhatRuns();
    void addNote(const char* name, QLabel* note);
    void addUploads();
    void addResults();
    void addResuming();
    void chooseUploads();
    void takeUploads(const QStringList& files);
    void readScript();
    [[nodiscard]] bool is(Kind kind) const;

    const Project& m_project;
    Stage m_stage;
    HubSource m_hub;
    QString m_english;
    QString m_japanese;
    QList<Message> m_reasons;
    QList<Argument> m_arguments;
    bool m_asksForFiles = false;
    // Why a chosen file could not be taken.
    QList<Message> m_refusals;
    QComboBox* m_kind;
    QComboBox* m_script;
    QLabel* m_review;
    QListWidget* m_cells;
    QPushButton* m_choose;
    QLabel* m_refused;
    QLabel* m_keepNote;
    QLabel* m_temporaryNote;
};

} // namespace tasuki
