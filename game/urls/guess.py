from django.urls import include, path

from cardsite.api.views import viewset_urls
from game.api.drills import views as drills_api
from game.api.drills.batches import BatchView
from game.api.drills.kits import KitView
from game.api.quizzes.views import SetDrillViewSet
from game.api.rounds.views import RoundViewSet
from game.api.stacks.pegs import PegsView
from game.api.stacks.shuffles import FarosView, ShuffleView
from game.api.stacks.views import StackViewSet
from game.views import pegs, stacks, workbench
from game.views.drills import play as drills
from game.views.drills import progress
from game.views.quizzes import play_set_drill
from game.views.rounds import lobby
from game.views.rounds import play as rounds

app_name = "guess"
stack_pages = [
    path("", stacks.stack_detail, name="stack"),
    path("edit/", stacks.edit_stack, name="edit_stack"),
    path("delete/", stacks.delete_stack, name="delete_stack"),
    path("export/", stacks.export_stack, name="export_stack"),
    path("anki/", stacks.export_to_anki, name="anki"),
    path("pegs/", pegs.peg_grid, name="pegs"),
    path("workbench/", workbench.workbench, name="workbench"),
    path("drill/", drills.drill, name="drill"),
    path("learn/", drills.learn, name="learn"),
    path("practise/", drills.practise, name="practise"),
    path("forget/", drills.forget, name="forget"),
    path("progress/", progress.stack_progress, name="progress"),
    path("answers/", progress.export_answers, name="stack_answers"),
]
urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("rounds/", rounds.round_list, name="history"),
    path("rounds/<uuid:round_id>/", rounds.play_round, name="round"),
    path("rounds/<uuid:round_id>/recall/", rounds.begin_recall, name="recall"),
    path("stacks/", stacks.stack_list, name="stacks"),
    path("stacks/new/", stacks.add_stack, name="add_stack"),
    path("stacks/<slug:key>/", include(stack_pages)),
    path("drills/", drills.drill_list, name="drills"),
    path("drills/<uuid:drill_id>/", play_set_drill, name="set_drill"),
    path("drills/answers/", progress.export_answers, name="answers"),
]
api_urlpatterns = [
    *viewset_urls("rounds", RoundViewSet),
    *viewset_urls("stacks", StackViewSet),
    path("stacks/<slug:key>/pegs", PegsView.as_view()),
    path("stacks/<slug:key>/shuffles", ShuffleView.as_view()),
    path("stacks/<slug:key>/faros", FarosView.as_view()),
    path("stacks/<slug:key>/drill", drills_api.NextQuestionsView.as_view()),
    path("stacks/<slug:key>/lessons", drills_api.LessonView.as_view()),
    path("stacks/<slug:key>/answers", drills_api.AnswerView.as_view()),
    path("stacks/<slug:key>/answers/batch", BatchView.as_view()),
    path("stacks/<slug:key>/kit", KitView.as_view()),
    path("stacks/<slug:key>/schedule", drills_api.ScheduleView.as_view()),
    path("stacks/<slug:key>/progress", drills_api.ProgressView.as_view()),
    *viewset_urls("drills/set", SetDrillViewSet),
    path("drills", drills_api.DueView.as_view()),
    path("drills/answers", drills_api.HistoryView.as_view()),
    path("drills/answers/export", drills_api.HistoryExportView.as_view()),
]
