from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_fold_names_anew")]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="circumstances",
            field=models.JSONField(default={"v": 1, "value": []}),
            preserve_default=False,
        ),
    ]
