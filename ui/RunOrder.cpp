#include "ui/RunOrder.h"

#include "ui/FileChoice.h"

#include <QTemporaryDir>

namespace mayfly::ui {

std::string RunOrder::toolName() const
{
    if (snippet)
        return snippet->fileName;
    return (tool.has_filename() ? tool : tool.parent_path()).filename();
}

Result<Parcel> RunOrder::collect() const
{
    if (!snippet)
        return Parcel::collect(tool, inputs);
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail("cannot make a folder for the snippet: {}", folder.errorString().toStdString());
    const Path file = toPath(folder.path()) / snippet->fileName;
    TRY(writeFile(file, snippet->text));
    return Parcel::collect(file, inputs);
}

} // namespace mayfly::ui
