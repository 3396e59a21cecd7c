#pragma once

#include "run/Run.h"
#include "ui/widgets/GooglePage.h"

namespace tasuki {

// Google's page for a run's prompt: it counts the link's time down, and answers the run.
class ConsentPanel : public GooglePage {
    Q_OBJECT

public:
    ConsentPanel(Run& run, Services services, QWidget* parent);

    void display(const Prompt& prompt);

protected:
    void present() override;

private:
    Run& m_run;
    const Settings& m_settings;
    Prompt m_prompt;
};

} // namespace tasuki
