// SPDX-License-Identifier: Apache-2.0 OR MIT-0
//
// Drives a KEM core in Verilator, and holds it to its protocol. simulation.py writes a line for each request,
//
//     OP STALL_SEED RESET_CYCLE ODD_BEAT ODD_KEEP BYTES
//
// and reads a line for each reply:
//
//     ERROR LATENCY WIPE_CYCLES HANDSHAKES RESIDUE BYTES
//
// A seed of 0 means no stalls, and a cycle or beat of -1 means none. HANDSHAKES is a digest of those signals in every
// cycle. RESIDUE names a variable that differs, at `idle`, from what it was after the first wipe. A reset may fall in
// the wipe that follows the reply. A breach of the protocol ends the run.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include "Vcore.h"
#include "verilated_syms.h"

namespace {

using Bytes = std::vector<uint8_t>;
constexpr long MOST_WIPE_CYCLES = 2048, MOST_CYCLES = 4000000;

void require(bool holds, const char *rule) {
    if (holds)
        return;
    std::fprintf(stderr, "Error: the core broke a rule: %s\n", rule);
    std::exit(1);
}

struct Request {
    int op, odd_keep;
    long stall_seed, reset_cycle, odd_beat;
    Bytes bytes;
};

struct Reply {
    bool error = false;
    long latency = 0, cycles = 0;  // since the first beat, and since its first offer
    uint64_t handshakes = 0;
    Bytes bytes;
};

struct Variable {
    std::string name;
    const uint8_t *now;
    Bytes wiped;
};

struct Outputs {
    uint64_t data;
    uint8_t keep, last, user, valid, ready, idle;

    bool same_beat(const Outputs &other) const {
        return data == other.data && keep == other.keep && last == other.last && user == other.user && valid == other.valid;
    }
};

class Bench {
  public:
    explicit Bench(VerilatedContext *context) : core(context) {
        reset();
        await_idle(-1);
        for (const auto &scope : *context->scopeNameMap())
            if (scope.second->varsp())
                for (const auto &variable : *scope.second->varsp()) {
                    const auto *now = static_cast<const uint8_t *>(variable.second.datap());
                    const std::string name = std::string(scope.first) + "." + variable.first;
                    variables.push_back({name, now, Bytes(now, now + variable.second.totalSize())});
                }
        require(variables.size() > 100, "its state can be read");
    }

    Reply exchange(const Request &request) {
        Reply reply;
        std::mt19937_64 stalls(request.stall_seed);
        const long beats = (request.bytes.size() + 7) / 8;
        long sent = 0;
        bool offered = false;
        unsigned in_stall = 0, out_stall = 0;  // of 8
        for (long cycle = 0;; cycle++) {
            require(cycle < MOST_CYCLES, "every request gets a reply");
            if (request.stall_seed && cycle % 64 == 0) {
                in_stall = stalls() % 9;
                out_stall = stalls() % 9;
            }
            if (!offered) {
                offered = sent < beats && (!request.stall_seed || stalls() % 8 >= in_stall);
                offer(request, offered ? sent : -1, beats);
                if (sent == beats)  // the next request may be waiting
                    core.s_axis_tvalid = junk() & 1;
            }
            core.m_axis_tready = !request.stall_seed || stalls() % 8 >= out_stall;
            if (cycle == request.reset_cycle) {
                reset();
                return reply;
            }
            reply.cycles++;

            const Outputs before = outputs();
            reply.handshakes = reply.handshakes * 1000003 + (before.valid | before.ready << 1 | before.last << 2);
            require(before.idle == (sent == 0), "idle falls with the first beat");
            require(sent < beats ? !before.valid : !before.ready, "a reply and a request never overlap");
            require(before.valid || !before.data, "tdata is zero while tvalid is low");
            tick();
            if (offered && before.ready) {
                offered = false;
                sent++;
            }
            reply.latency += sent > 0;
            if (before.valid && !core.m_axis_tready)
                require(before.same_beat(outputs()), "a beat holds until it is taken");
            else if (before.valid && take(before, reply))
                return reply;
        }
    }

    // Returns the cycles of the wipe, or of the one that a reset in the middle of it starts.
    long await_idle(long reset_cycle) {
        long cycles = 0;
        for (; !core.idle; cycles++) {
            offer_junk();
            core.m_axis_tready = junk() & 1;
            if (cycles == reset_cycle) {
                reset();
                return await_idle(-1);
            }
            require(cycles < MOST_WIPE_CYCLES, "a wipe takes at most 2048 cycles");
            require(!core.s_axis_tready && !core.m_axis_tvalid && !core.m_axis_tdata, "a wipe is silent");
            tick();
        }
        require(core.s_axis_tready, "tready rises with idle");
        // Some variables are tables that follow the inputs.
        core.op = core.s_axis_tvalid = core.s_axis_tlast = core.s_axis_tkeep = core.m_axis_tready = 0;
        core.s_axis_tdata = 0;
        core.eval();
        return cycles;
    }

    std::string residue() const {
        for (const Variable &variable : variables)
            if (std::memcmp(variable.now, variable.wiped.data(), variable.wiped.size()))
                return variable.name;
        return "-";
    }

  private:
    Vcore core;
    std::vector<Variable> variables;
    std::mt19937_64 junk;

    Outputs outputs() const {
        return {core.m_axis_tdata,  core.m_axis_tkeep,  core.m_axis_tlast, core.m_axis_tuser,
                core.m_axis_tvalid, core.s_axis_tready, core.idle};
    }

    void tick(bool checked = true) {
        const Outputs before = outputs();
        core.clk = 0;
        core.eval();
        const Outputs after = outputs();
        require(!checked || (before.same_beat(after) && before.ready == after.ready && before.idle == after.idle),
                "no output depends combinationally on an input");
        core.clk = 1;
        core.eval();
    }

    void reset() {
        core.rst = 1;
        tick(false);
        core.rst = 0;
        require(!core.m_axis_tvalid && !core.s_axis_tready && !core.idle, "a reset drops both packets");
    }

    void offer_junk() {
        core.s_axis_tdata = junk();
        const uint64_t bits = junk();
        core.s_axis_tkeep = bits & 0xFF;
        core.s_axis_tlast = bits >> 8 & 1;
        core.s_axis_tvalid = bits >> 9 & 1;
        core.op = bits >> 10 & 3;
    }

    // Offers a beat, or with -1 none. Whatever the core must ignore is junk.
    void offer(const Request &request, long beat, long beats) {
        offer_junk();
        core.s_axis_tvalid = beat >= 0;
        if (beat < 0)
            return;
        if (beat == 0)
            core.op = request.op;
        const size_t count = beat < beats - 1 ? 8 : request.bytes.size() - 8 * beat;
        for (size_t i = 0; i < count; i++) {
            core.s_axis_tdata &= ~(uint64_t{0xFF} << 8 * i);
            core.s_axis_tdata |= uint64_t{request.bytes[8 * beat + i]} << 8 * i;
        }
        core.s_axis_tkeep = beat == request.odd_beat ? request.odd_keep : 0xFF >> (8 - count);
        core.s_axis_tlast = beat == beats - 1;
    }

    // Returns whether the beat is the last.
    static bool take(const Outputs &beat, Reply &reply) {
        require(beat.keep && !(beat.keep & (beat.keep + 1)) && (beat.last || beat.keep == 0xFF), "tkeep has no gaps");
        require(!beat.user || (beat.last && reply.bytes.empty()), "an error is one beat");
        for (int i = 0; i < 8; i++) {
            const uint8_t byte = beat.data >> 8 * i;
            if (beat.keep >> i & 1)
                reply.bytes.push_back(byte);
            else
                require(byte == 0, "bytes outside tkeep are zero");
        }
        reply.error = beat.user;
        return beat.last;
    }
};

}  // namespace

int main() {
    VerilatedContext context;
    context.randReset(2);  // registers and RAMs start with random bits
    context.randSeed(1);
    Bench bench(&context);

    Request request;
    std::string hex;
    while (std::cin >> request.op >> request.stall_seed >> request.reset_cycle >> request.odd_beat >> request.odd_keep >> hex) {
        request.bytes.clear();
        for (size_t i = 0; i < hex.size(); i += 2)
            request.bytes.push_back(std::stoi(hex.substr(i, 2), nullptr, 16));
        const Reply reply = bench.exchange(request);
        const long wipe_cycles = bench.await_idle(request.reset_cycle - reply.cycles);
        std::printf("%d %ld %ld %llu %s ", reply.error, reply.latency, wipe_cycles,
                    static_cast<unsigned long long>(reply.handshakes), bench.residue().c_str());
        for (const uint8_t byte : reply.bytes)
            std::printf("%02x", byte);
        std::printf("\n");
    }
}
