#pragma once

#include <QEvent>

namespace tasuki {

// A widget whose texts are all set in present(), which a change of language calls again.
template <typename Widget>
class Retranslatable : public Widget {
public:
    using Widget::Widget;

protected:
    virtual void present() = 0;

    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            present();
        }
        Widget::changeEvent(event);
    }
};

} // namespace tasuki
