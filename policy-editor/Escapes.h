#pragma once

#include <QString>

#include <string>

/// Text that is edited must show all that it holds and come back unchanged, so what cannot be seen is written
/// as in JSON: \u000a.
namespace mayfly::editor {

/// For one line. `fromEditable` is its exact inverse.
QString toEditable(const std::string& text);
std::string fromEditable(const QString& text);

/// For a JSON document, which means the same afterwards.
QString toEditableJson(const std::string& json);

} // namespace mayfly::editor
