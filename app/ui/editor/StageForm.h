#pragma once

#include "pipeline/import/Proposal.h"
#include "ui/widgets/Form.h"

class QComboBox;
class QListWidget;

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
    void addResults();
    void readScript();
    [[nodiscard]] bool is(Kind kind) const;

    const Project& m_project;
    Stage m_stage;
    HubSource m_hub;
    QString m_english;
    QString m_japanese;
    QList<Message> m_reasons;
    QList<Argument> m_arguments;
    QComboBox* m_kind;
    QComboBox* m_script;
    QLabel* m_review;
    QListWidget* m_cells;
};

} // namespace tasuki
