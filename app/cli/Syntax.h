#pragma once

#include <string>
#include <vector>

namespace mayfly::cli {

/// A command as it was declared. The manual page and the shells' completion are made from this.
struct Syntax {
    struct Parameter {
        /// With their dashes. A positional argument has none.
        std::vector<std::string> names;
        /// The word that stands for the value, such as PATH. A flag has none.
        std::string value;
        std::string help;
        std::string usualValue;
        bool required = false;
        /// Of a positional argument.
        bool takesMany = false;
    };

    std::string name;
    std::string description;
    /// What its help ends with.
    std::string remarks;
    std::vector<Parameter> arguments;
    std::vector<Parameter> options;
    std::vector<Syntax> subcommands;
};

} // namespace mayfly::cli
