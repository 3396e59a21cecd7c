// What a stage's log and metrics show of its training.

MESSAGE(TrainingDiverged, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("The loss of stage “%1” is no longer a number (NaN), so nothing is being learnt."),
    Messages::tr("It keeps running until you stop it. Stop it, and lower the learning rate."))
MESSAGE(LossRecovered, Progress, Success, NamesStage,
    Messages::tr("The loss of stage “%1” is a number again."))
MESSAGE(EndedDiverged, Warning, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” ran to its end, but with a loss that was not a number (NaN), so its "
                 "model is probably useless."),
    Messages::tr("Try the model before you use it. To train again, lower the learning rate."))
