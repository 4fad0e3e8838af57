// Scenarios: checked text that worlds live by.

#pragma once

#include "calls.hpp"

namespace conatus {

/// An error or a warning in a scenario.
struct Diagnostic {
    /// An error keeps the scenario from loading, and a warning does not.
    bool is_error = false;
    std::string file;
    /// Both count from 1.
    uint32_t line = 0, column = 0;
    std::string message;
    /// All of it set out for people, with the line that it speaks of.
    std::string whole;
};

/// The library's CONATUS_VERSION.
inline uint32_t version() { return conatus_version(); }

/// Reads a duration as a scenario writes it, such as "1h 30m", into seconds.
inline Result<double> parse_duration(std::string_view text) {
    return detail::get<double>(conatus_parse_duration, text);
}

/// A constant in English, for logs and debuggers: "travel", or "every slot is taken".
template <class Word>
std::string word_for(Word constant) {
    return *detail::get_text(conatus_vocabulary_get_word, vocabulary_of(constant), constant);
}

/// It never changes, and any number of worlds and threads can share it.
class Scenario : public detail::Owner<conatus_scenario_destroy> {
public:
    using Owner::Owner;

    /// Later files may override earlier ones. The message of a refusal lists every error.
    static Result<Scenario> load(Span<const Source> sources) {
        if (version() < CONATUS_VERSION) {
            return Error{Status::InvalidArgument, "the Conatus library is older than this header"};
        }
        return detail::get<Scenario, conatus_handle>(conatus_scenario_load, sources.data(),
                                                     sources.size());
    }

    static Result<Scenario> load(std::string_view file_name, std::string_view text) {
        const Source only[] = {{file_name, text}};
        return load(only);
    }

    /// The errors in these files or, once there are none, the warnings.
    static Result<std::vector<Diagnostic>> diagnose(Span<const Source> sources) {
        return read(detail::get<Diagnostics, conatus_handle>(conatus_scenario_check, sources.data(),
                                                             sources.size()));
    }

    /// What loaded, but probably does not do what was meant.
    Result<std::vector<Diagnostic>> warnings() const {
        return read(
            detail::get<Diagnostics, conatus_handle>(conatus_scenario_get_warnings, handle_));
    }

    Result<std::string> name() const {
        return detail::get_text(conatus_scenario_get_name, handle_);
    }
    /// A hash of what it says, whatever its comments, spacing, units and file names.
    Result<uint64_t> content_hash() const {
        return detail::get<uint64_t>(conatus_scenario_get_content_hash, handle_);
    }

    // Names

    /// As in `find<NeedId>("hunger")`. If there is none, the message gives the nearest match.
    template <class AnId>
    Result<AnId> find(std::string_view wanted) const {
        return detail::get<AnId>(conatus_scenario_find, handle_, AnId::category, wanted);
    }
    /// The same for a name that a save or a scene holds, which may be one that `was` lists.
    template <class AnId>
    Result<AnId> find_saved(std::string_view wanted) const {
        return detail::get<AnId>(conatus_scenario_find_saved, handle_, AnId::category, wanted);
    }
    /// The ids of a category are the numbers below this.
    Result<size_t> count_names(Category category) const {
        return detail::get<size_t>(conatus_scenario_count_names, handle_, category);
    }
    template <Category Of>
    Result<std::string> name_of(Id<Of> id) const {
        return detail::get_text(conatus_scenario_get_name_of, handle_, Of, id);
    }
    /// The `game` table of a named entry, as TOML; empty if it has none.
    template <Category Of>
    Result<std::string> game_data(Id<Of> id) const {
        return detail::get_text(conatus_scenario_get_game_data, handle_, Of, id);
    }
    /// The same for what is placed or spawned under a name.
    Result<std::string> placed_game_data(std::string_view placed) const {
        return detail::get_text(conatus_scenario_get_placed_game_data, handle_, placed);
    }
    /// Whether it is `flee` or `go_to`, added because the scenario does not define it.
    Result<bool> is_built_in(ActionId action) const {
        return detail::get<bool, Flag>(conatus_scenario_is_built_in, handle_, action);
    }
    Result<std::vector<StepId>> moves(PolicyId policy) const {
        return detail::get_list<StepId>(conatus_scenario_get_moves, handle_, policy);
    }

    // Files and parameters

    Result<size_t> count_sources() const {
        return detail::get<size_t>(conatus_scenario_count_sources, handle_);
    }
    Result<std::string> source_name(size_t index) const {
        return detail::get_text(conatus_scenario_get_source_name, handle_, index);
    }
    Result<std::string> source_text(size_t index) const {
        return detail::get_text(conatus_scenario_get_source_text, handle_, index);
    }
    Result<size_t> count_parameters() const {
        return detail::get<size_t>(conatus_scenario_count_parameters, handle_);
    }
    /// Such as "needs.hunger.fills_in".
    Result<std::string> parameter_path(size_t index) const {
        return detail::get_text(conatus_scenario_get_parameter_path, handle_, index);
    }
    /// Durations are in seconds, and "never" is infinity.
    Result<double> parameter(std::string_view path) const {
        return detail::get<double>(conatus_scenario_get_parameter, handle_, path);
    }
    /// A scenario with one parameter changed and every id the same.
    Result<Scenario> with_parameter(std::string_view path, double value) const {
        return detail::get<Scenario, conatus_handle>(conatus_scenario_with_parameter, handle_, path,
                                                     value);
    }

private:
    using Diagnostics = detail::Owner<conatus_diagnostics_destroy>;

    static Result<std::vector<Diagnostic>> read(const Result<Diagnostics>& list) {
        if (!list) return list.error();
        std::vector<Diagnostic> all;
        for (const auto& place :
             *detail::get_strided<conatus_diagnostic>(conatus_diagnostics_list, list->handle())) {
            const auto text = [&](DiagnosticPart part) {
                return *detail::get_text(conatus_diagnostics_get_text, list->handle(), all.size(),
                                         part);
            };
            all.push_back({place.is_error != 0, text(DiagnosticPart::File), place.line,
                           place.column, text(DiagnosticPart::Message),
                           text(DiagnosticPart::Whole)});
        }
        return all;
    }
};

}  // namespace conatus
