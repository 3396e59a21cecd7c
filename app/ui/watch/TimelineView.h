#pragma once

#include "run/Run.h"
#include "ui/widgets/Retranslatable.h"

#include <QTreeWidget>

namespace tasuki {

// A run's story: VMs, drops, stages and waits, oldest first.
class TimelineView : public Retranslatable<QTreeWidget> {
    Q_OBJECT

public:
    TimelineView(const Run& run, QWidget* parent);

    void catchUp();

protected:
    void present() override;

private:
    const Run& m_run;
};

} // namespace tasuki
