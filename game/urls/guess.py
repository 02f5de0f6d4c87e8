from django.urls import path

from game.api.drills import views as drills_api
from game.api.rounds import views as rounds_api
from game.api.stacks import views as stacks_api
from game.views import stacks
from game.views.drills import play as drills
from game.views.drills import progress
from game.views.rounds import lobby
from game.views.rounds import play as rounds

app_name = "guess"
urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("rounds/", rounds.round_list, name="history"),
    path("rounds/<uuid:round_id>/", rounds.play_round, name="round"),
    path("rounds/<uuid:round_id>/recall/", rounds.begin_recall, name="recall"),
    path("stacks/", stacks.stack_list, name="stacks"),
    path("stacks/new/", stacks.add_stack, name="add_stack"),
    path("stacks/<slug:key>/", stacks.stack_detail, name="stack"),
    path("stacks/<slug:key>/edit/", stacks.edit_stack, name="edit_stack"),
    path(
        "stacks/<slug:key>/delete/", stacks.delete_stack, name="delete_stack"
    ),
    path(
        "stacks/<slug:key>/export/", stacks.export_stack, name="export_stack"
    ),
    path("stacks/<slug:key>/drill/", drills.drill, name="drill"),
    path("stacks/<slug:key>/learn/", drills.learn, name="learn"),
    path("stacks/<slug:key>/practise/", drills.practise, name="practise"),
    path("stacks/<slug:key>/forget/", drills.forget, name="forget"),
    path(
        "stacks/<slug:key>/progress/", progress.stack_progress, name="progress"
    ),
    path(
        "stacks/<slug:key>/answers/",
        progress.export_answers,
        name="stack_answers",
    ),
    path("drills/", drills.drill_list, name="drills"),
    path("drills/answers/", progress.export_answers, name="answers"),
]
api_urlpatterns = [
    path("rounds", rounds_api.Rounds.as_view()),
    path("rounds/bests", rounds_api.PersonalBests.as_view()),
    path("rounds/<uuid:round_id>", rounds_api.OneRound.as_view()),
    path("rounds/<uuid:round_id>/guesses", rounds_api.Guesses.as_view()),
    path("rounds/<uuid:round_id>/recall", rounds_api.Recall.as_view()),
    path("stacks", stacks_api.Stacks.as_view()),
    path("stacks/published", stacks_api.PublishedStacks.as_view()),
    path("stacks/<slug:key>", stacks_api.OneStack.as_view()),
    path("stacks/<slug:key>/export", stacks_api.StackExport.as_view()),
    path("stacks/<slug:key>/drill", drills_api.Questions.as_view()),
    path("stacks/<slug:key>/lessons", drills_api.Lessons.as_view()),
    path("stacks/<slug:key>/answers", drills_api.Answers.as_view()),
    path("stacks/<slug:key>/schedule", drills_api.Schedule.as_view()),
    path("stacks/<slug:key>/progress", drills_api.StackProgress.as_view()),
    path("drills", drills_api.Due.as_view()),
    path("drills/answers", drills_api.History.as_view()),
    path("drills/answers/export", drills_api.HistoryExport.as_view()),
]
