#pragma once

#include "compare/Runs.h"

namespace grip3d::bench {

/// Prints a Markdown table for each row, with the ratio to the best peer and whether the target holds.
void printTables(std::ostream& out, const std::vector<Heat>& heats);

void printTableHead(std::ostream& out, const std::string& title, const std::vector<std::string>& columns);
void printTableLine(std::ostream& out, const std::vector<std::string>& cells);

}  // namespace grip3d::bench
