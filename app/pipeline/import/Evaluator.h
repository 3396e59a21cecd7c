#pragma once

#include "pipeline/import/ScriptAnalysis.h"

#include <QHash>

namespace tasuki {

// Works out the string that an expression stands for, where plain assignments settle it.
class Evaluator {
public:
    // `source` must outlive it.
    Evaluator(const SourceText& source, const Stage& stage);

    // Empty when unknown.
    QString valueOf(const PythonNode& expression);
    QString valueOf(const QString& expression);

private:
    void readNames();
    QString evaluate(const QString& expression);
    QString evaluate(const PythonNode& node);
    QString join(const QList<PythonNode>& parts, QStringView separator);
    QString ofName(const QString& name);
    QString ofArgument(const QString& attribute);

    const SourceText& m_source;
    QString m_script;
    QStringList m_args;
    GivenArguments m_given;
    // Read when they are first needed, and only once.
    bool m_hasNames = false;
    QHash<QString, Argument> m_arguments;
    // Absent for a name that is given two values.
    QHash<QString, PythonNode> m_assigned;
    int m_stepsLeft = 0;
};

} // namespace tasuki
