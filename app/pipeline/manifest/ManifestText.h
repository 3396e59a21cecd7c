#pragma once

#include "pipeline/Pipeline.h"

namespace tasuki {

// A table's keys in the order of the manual, each with its value in TOML. An empty value stands
// for a key that is at its default, and so is left out.
using Entries = QList<std::pair<QString, QString>>;

// By table; the top level's name is empty. Stages are not among them.
QList<std::pair<QString, Entries>> tablesOf(const Pipeline& pipeline);
Entries entriesOf(const Stage& stage);
QString tomlKey(const QString& key);

// `remarks` are comment lines for the stages, by id.
QString manifestText(const Pipeline& pipeline, const QMap<QString, QStringList>& remarks = {});
QString stageText(const Stage& stage);

} // namespace tasuki
