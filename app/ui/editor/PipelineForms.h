#pragma once

#include "pipeline/Pipeline.h"
#include "ui/widgets/Form.h"

class QComboBox;

namespace tasuki {

class TargetForm : public Form {
    Q_OBJECT

public:
    TargetForm(Pipeline& pipeline, QWidget* parent);

protected:
    void present() override;

private:
    void addGpuChoices();
    void addRemoteFields(TargetConfig& targetConfig);

    Pipeline& m_pipeline;
    QComboBox* m_kind;
    QList<QComboBox*> m_gpus;
};

class NeedsForm : public Form {
    Q_OBJECT

public:
    NeedsForm(Pipeline& pipeline, QWidget* parent);
};

class VariablesForm : public Form {
    Q_OBJECT

public:
    VariablesForm(Pipeline& pipeline, QWidget* parent);
};

} // namespace tasuki
