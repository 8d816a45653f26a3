// Chains a core's decoders and its encoder. For each word in words.hex it prints one line: the Reed-Muller symbols
// (the last first), the cycles that decoding took, and in 64-bit words the message and that message's codeword.
module codes #(parameter CASES = 1, WORDS = 1, MESSAGE_WORDS = 1);
    reg clk = 1'b0, wipe = 1'b1, start_decode = 1'b0, start_encode = 1'b0, take = 1'b0;
    always #1 clk = !clk;

    reg [63:0] words [0:CASES*WORDS-1];
    reg [63:0] message [0:3];
    reg [63:0] word_1, word_2, message_1, message_2;
    wire [63:0] result, code;
    wire [13:0] word_address, message_address, target;
    wire [7:0] symbol;
    wire read_word, read_message, symbol_valid, decoding, encoding, write;
    k_rm_decoder rm_decoder (
        .clk(clk), .wipe(wipe), .start(start_decode), .symbol_valid(symbol_valid), .symbol(symbol),
        .read(read_word), .source(word_address), .operand(word_2));
    k_rs_decoder rs_decoder (
        .clk(clk), .wipe(wipe), .start(start_decode), .busy(decoding), .symbol_valid(symbol_valid), .symbol(symbol),
        .write(write), .target(target), .result(result));
    k_encoder encoder (
        .clk(clk), .wipe(wipe), .start(start_encode), .busy(encoding), .take(take), .code(code),
        .read(read_message), .source(message_address), .operand(message_2));

    integer number, i, cycles;
    reg [1:0] taken = 2'b00;
    always @(posedge clk) begin
        {word_2, word_1} <= {word_1, read_word ? words[number * WORDS + {21'd0, word_address[10:0]}] : 64'd0};
        {message_2, message_1} <= {message_1, read_message ? message[message_address[1:0]] : 64'd0};
        if (write) message[target[1:0]] <= result;
        if (symbol_valid) $write("%h", symbol);
        taken <= {taken[0], take};
        if (taken[1]) $write("%h", code);
    end

    initial begin
        $readmemh("words.hex", words);
        for (number = 0; number < CASES; number = number + 1) begin
            repeat (32) @(negedge clk);
            {wipe, start_decode} = 2'b01;
            @(negedge clk) start_decode = 1'b0;
            for (cycles = 0; decoding; cycles = cycles + 1) @(negedge clk);
            $write(" %0d ", cycles);
            for (i = 0; i < MESSAGE_WORDS; i = i + 1) $write("%h", message[i]);
            $write(" ");
            start_encode = 1'b1;
            @(negedge clk) start_encode = 1'b0;
            while (encoding) @(negedge clk);
            repeat (4) @(negedge clk);
            take = 1'b1;
            repeat (WORDS) @(negedge clk);
            take = 1'b0;
            repeat (2) @(negedge clk);
            $display;
            wipe = 1'b1;
        end
        $finish;
    end
endmodule
