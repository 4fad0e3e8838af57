// Playing a recording back.

#pragma once

#include "view.hpp"

namespace conatus {

/// A world that can be read, and that only its recording changes. See World::recording.
class Replay : public View {
public:
    using View::View;

    struct Progress {
        ReplayState state = ReplayState::None;
        /// The beat reached or, once the replay has diverged, the first that was found to differ.
        uint64_t beat = 0;
    };

    static Result<Replay> open(Span<const uint8_t> recording) {
        return detail::get<Replay, conatus_handle>(conatus_replay_open, recording.data(),
                                                   recording.size());
    }

    Result<Progress> advance(uint64_t beats) {
        Progress progress;
        const conatus_status status =
            detail::invoke(conatus_replay_advance, handle_, beats, &progress.state, &progress.beat);
        return detail::result_of(status, progress);
    }

    /// The version of Conatus that made the recording; empty if it is this one.
    Result<std::string> other_version() const {
        return detail::get_text(conatus_replay_get_other_version, handle_);
    }
};

}  // namespace conatus
