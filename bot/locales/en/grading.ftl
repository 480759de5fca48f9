# Why the bot asks the teacher. There is one text for each `evaluator.model.Doubt`.

unsure-no_key = there is no key yet to compare it with
unsure-key_in_doubt = the key may be wrong: the problem, your solution or your labels point to another answer
unsure-labels_disagree = the same solution was both accepted and refused
unsure-unfinished = the working is right so far, but reaches no answer
unsure-no_answer = I found no answer that I could compare with the key
unsure-unclear_answer = I can't tell which value is meant as the answer
unsure-unread = I could not read some of the mathematics
unsure-bare_answer = the answer is right, but there is no working
unsure-proof = it is a proof or an argument, which needs a person to read it
unsure-false_line = the answer is right, but one line looks false
unsure-unchecked_line = the answer is right, but I could not check every line
unsure-not_derived = the answer is right, but I can't see how the working leads to it from the problem
unsure-new_method = the answer is right, but the method is new to me and may give it by chance
unsure-refused_method = you refused another solution that used this method
unsure-wording = it is explained in words, and your labels so far don't settle it
unsure-rubric_item = I am not sure of every item of the rubric
unsure-low_confidence = I am not confident enough to decide alone
