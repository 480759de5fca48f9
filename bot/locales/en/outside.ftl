button-outside-model = Outside model
outside-is-on = The outside model is <b>on</b> in { $title }.
outside-is-off = The outside model is <b>off</b> in { $title }.
outside-record = It has agreed with you on { $agreed } of { $compared }.
outside-about =
    It reads handwriting, and gives you a second opinion where I am unsure. For that, problems, answers and pupils' work go to <code>{ $server }</code>.
    I take the names out of texts. Pictures go as they are, with any name that is written on the page.
    Its opinion is only a suggestion on your card until it has agreed with many of your marks.
outside-button-on = Switch it on
outside-button-off = Switch it off
outside-suggests = 🤖 The outside model suggests: <b>{ $score ->
        [1] correct
       *[other] incorrect
    }</b>. <i>{ $reason }</i>
outside-quote = • “{ $quote }”: { $sign ->
        [1] for
       *[other] against
    }
outside-items = Its view of the rubric's items: { $ticks }
