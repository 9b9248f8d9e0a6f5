#include "broker/Wire.h"

namespace mayfly {

std::map<std::string_view, std::string_view> brokerSchemaFiles();

std::string_view broker::openApi()
{
    return brokerSchemaFiles().at("broker.openapi.json");
}

} // namespace mayfly
