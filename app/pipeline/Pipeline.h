#pragma once

#include "base/Message.h"

#include <QMap>

namespace tasuki {

inline constexpr int kMaxStages = 500;
inline constexpr QStringView kMyDrive = u"/content/drive/MyDrive";

struct Stage {
    QString id;
    // By language; the empty key holds a title for every language.
    QMap<QString, QString> title;
    QString script;
    QString run;
    QStringList args;
    QStringList inputs;
    QStringList outputs;
    bool perVm = false;
    bool enabled = true;
    double timeoutHours = 0;
    int scriptLine = 0;
    int inputsLine = 0;

    [[nodiscard]] QString titleIn(const QString& language) const
    {
        return title.value(language, title.isEmpty() ? id : title.first());
    }
};

struct Pipeline {
    QString name;
    QStringList exclude;
    TargetKind target = TargetKind::Colab;
    QStringList gpus;
    bool highMem = false;
    QString root;
    int rootLine = 0;
    QMap<QString, QString> env;
    QList<Stage> stages;
};

// What a person asked of one Start, by stage id.
struct Selection {
    QString from;
    QString only;
    QStringList keep;

    bool operator==(const Selection&) const = default;
};

} // namespace tasuki
