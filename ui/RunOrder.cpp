#include "ui/RunOrder.h"

namespace mayfly::ui {

std::string RunOrder::toolName() const
{
    if (snippet)
        return snippet->fileName;
    return (tool.has_filename() ? tool : tool.parent_path()).filename();
}

Result<Parcel> RunOrder::collect() const
{
    return snippet ? Parcel::ofScript(snippet->fileName, snippet->text, inputs)
                   : Parcel::collect(tool, inputs);
}

} // namespace mayfly::ui
