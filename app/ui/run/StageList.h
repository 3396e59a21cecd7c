#pragma once

#include "logs/LogSummary.h"
#include "run/Run.h"
#include "ui/widgets/Retranslatable.h"

#include <QWidget>

class QStandardItemModel;
class QTreeView;

namespace tasuki {

// Each stage's state, what the next Start will do with it, and the choices that change that.
class StageList : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    StageList(const Run& run, QWidget* parent);

    // `progress` is the running stage's.
    void display(const Selection& selection, const std::optional<Progress>& progress);
    [[nodiscard]] QString currentStage() const;
    void setCurrentStage(const QString& id);
    // A button for the whole pipeline, at the far end of the stage's own.
    QAction* addTool(const QString& name);

signals:
    void currentStageChanged();
    void selectionChosen(const tasuki::Selection& selection);

protected:
    void present() override;

private:
    QAction* addChoice(const QString& name, void (*choose)(Selection&, const QString&));
    void presentRow(int row, const StageState& known, const std::optional<StagePlan>& next);
    void presentChoices();
    [[nodiscard]] QString detailsOf(const StageState& known,
                                    const std::optional<StagePlan>& next) const;

    const Run& m_run;
    Selection m_selection;
    std::optional<Progress> m_progress;
    QStandardItemModel* m_model;
    QTreeView* m_view;
    QWidget* m_choices;
    QAction* m_runFrom;
    QAction* m_runOnly;
    QAction* m_keep;
    QAction* m_resume;
};

} // namespace tasuki
