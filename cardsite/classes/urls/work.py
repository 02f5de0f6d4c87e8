from django.urls import path

from cardsite.api.views import viewset_urls
from cardsite.classes.api.work import assignments as assignments_api
from cardsite.classes.api.work import results as results_api
from cardsite.classes.views.work import doing, results, setting

CLASS = "classes/<uuid:class_id>/"
WORK = f"{CLASS}work/<uuid:assignment_id>/"

urlpatterns = [
    path(f"{CLASS}work/", setting.work_list, name="work"),
    path(f"{CLASS}work/new/", setting.set_work, name="set_work"),
    path(WORK, results.assignment_page, name="assignment"),
    path(f"{WORK}edit/", setting.edit_work, name="edit_work"),
    path(f"{WORK}delete/", setting.delete_work, name="delete_work"),
    path(f"{WORK}try/", setting.try_work, name="try_work"),
    path(f"{WORK}start/", doing.start_work, name="start_work"),
    path(f"{WORK}<uuid:pupil_id>/", results.attempts_page, name="attempts"),
    path(f"{CLASS}results/", results.grid_page, name="results"),
    path(f"{CLASS}results/export/", results.export, name="export_results"),
]
api_urlpatterns = [
    path(
        f"{CLASS}assignments", assignments_api.ClassAssignmentsView.as_view()
    ),
    *viewset_urls("assignments", assignments_api.AssignmentViewSet),
    path(
        "assignments/<uuid:assignment_id>/attempts",
        results_api.AttemptsView.as_view(),
    ),
    path(f"{CLASS}results", results_api.ResultsView.as_view()),
    path(f"{CLASS}results/export", results_api.ResultsExportView.as_view()),
]
